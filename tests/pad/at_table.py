"""A club whose players have twelve words, and who use the pads that it mails them."""

import gzip
import json

from pbm.pad.page import page
from pbm.pad.turn import turn_file
from pbm.referee.dice_terms import choose_dice
from pbm.referee.enclosures import post_for
from pbm.referee.new_game import choose_game, start_game
from pbm.referee.seating import Player as Seated
from pbm.signing import keys
from pbm.signing.key_words import key_from_words
from tests.pad.clicking import ON_SCREEN, Player
from tests.signing.test_key_words import WORDS
from tests.tables import Tables


class AtTable(Player):
    def spot(self, place):
        return self.page.evaluate(ON_SCREEN, self.centres[place])

    def tool(self, name):
        self.page.locator("#tools").get_by_role("button", name=name, exact=True).click()

    def fill_in(self, form, answers):
        """An answer of True ticks a box."""
        self.page.locator("#panel").get_by_role("button", name=form, exact=True).click()
        for label, answer in answers.items():
            control = self.page.locator("#fields").get_by_label(label).first
            if answer is True:
                control.check()
            elif control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(answer)
            else:
                control.fill(answer)
        self.press("Write it")

    def counters(self):
        """For each unit that is drawn, its place."""
        found = "all => all.map((c) => [c.dataset.unit, c.closest('[data-hex]').dataset.hex])"
        return dict(self.page.eval_on_selector_all("[data-unit]", found))


class PadClub(Tables):
    """The first seat has the words."""

    def seat(self, *seats, scenario="open-table", dice="", title=""):
        self.name, self.kept, self.first = "sadowa", [], seats[0]
        self.keys = {seat: keys.generate() for seat in seats} | {seats[0]: key_from_words(WORDS)}
        players = {s: Seated(f"{s}@example.test", keys.public_of(k)) for s, k in self.keys.items()}
        chosen = choose_game(scenario, seats=seats, title=title)
        start_game(
            self.club, self.name, chosen, players, None, choose_dice(self.club.settings, dice)
        )
        self.tick()

    def turn_file(self, seat):
        post = post_for(self.club, self.now, f"{seat}@example.test", seat, self.time)
        return turn_file(self.now, seat, post)

    def pad(self, browser, seat=None, **device):
        path = self.folder.parent / "pad.html"
        path.write_text(page(self.turn_file(seat or self.first)), encoding="utf-8")
        player = AtTable(browser, path, **device)
        if player.page.is_visible("#map"):
            player.centres = _centres(self.turn_file(seat or self.first))
            player.see_all()
        return player

    def accept(self, signed):
        verdict = self.submit(signed.decode())
        assert verdict.accepted, verdict.text
        self.tick()


def _centres(turn):
    spots = json.loads(gzip.decompress(turn))["map"]["hexes"]
    return {spot["hex"]: (spot["x"], spot["y"]) for spot in spots}
