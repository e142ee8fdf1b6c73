"""Sending through a sendmail program, such as Postfix's, Exim's or msmtp."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from pbm.mail.failures import Fate, NotSent, fate_of

# From sysexits.h: bad data, no such user, no such host, and a temporary failure.
_FATES = {65: Fate.NEVER, 67: Fate.NEVER, 68: Fate.NEVER, 75: Fate.LATER}


@dataclass(frozen=True)
class Sendmail:
    command: tuple[str, ...]
    folder: Path
    timeout: float

    def check(self) -> None:
        program = self.command[0]
        if not shutil.which(self.folder / program if Path(program).name != program else program):
            why = f"there is no program {program}. Correct sendmail in club.toml"
            raise NotSent(Fate.DOWN, why)

    def send(self, sender: str, recipient: str, mail: bytes) -> None:
        program = self.command[0]
        try:
            # Without -i, a line that holds only a full stop would end the letter.
            done = subprocess.run(
                [*self.command, "-i", "-f", sender, "--", recipient],
                input=mail.replace(b"\r\n", b"\n"),
                capture_output=True,
                timeout=self.timeout,
                cwd=self.folder,
            )
        except subprocess.TimeoutExpired:
            raise NotSent(Fate.CUT_OFF, f"{program} took over {self.timeout:g} seconds") from None
        except OSError as failure:
            raise NotSent(Fate.DOWN, f"{program} cannot be run: {failure.strerror}") from None
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").split())[:400]
            raise NotSent(
                fate_of(said, _FATES.get(done.returncode, Fate.OUR_FAULT)),
                f"{program} ended with status {done.returncode}" + (f': "{said}"' if said else ""),
            )

    def close(self) -> None:
        """Nothing stays open between letters."""
