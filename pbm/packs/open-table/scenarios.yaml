scenarios:
  in-turn:
    title: The seats play in turn
  simultaneous:
    title: The seats play at the same time
    simultaneous: yes
