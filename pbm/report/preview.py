"""What an accepted sheet will do, as far as that can be known without dice."""

from pbm.game.check import Preview
from pbm.game.envelopes import at_once
from pbm.game.game import Game
from pbm.report import editions
from pbm.report.environment import page
from pbm.report.letters import letter
from pbm.sheets import general
from pbm.sheets.faults import reason


def preview(game: Game, checked: Preview) -> str:
    sheet = checked.sheet
    commands = letter(
        "commands",
        sheet=sheet,
        waits=general.says_wait(sheet.orders),
        general=list(filter(general.is_public, sheet.orders)),
    )
    played = (sheet.gives_orders or sheet.secret) and not at_once(game, sheet)
    return _of_orders(game, checked) + commands if played else commands


def _of_orders(game: Game, checked: Preview) -> str:
    return page(
        f"{game.start.rules}/preview.j2",
        game=game,
        sheet=checked.sheet,
        concedes=general.concedes(checked.sheet.orders),
        says_go=general.says_go(checked.sheet.orders),
        warnings=[(each, reason(each, game.start.rules)) for each in checked.warnings],
        **editions.view(game, "preview", checked),
    )
