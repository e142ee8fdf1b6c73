def refuse_unsound(case, files):
    pass
