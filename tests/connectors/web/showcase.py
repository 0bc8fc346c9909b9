"""A skill that gives every kind of reply on request."""

import asyncio
from pathlib import Path

from dialogue.blocks import Bar, Bars, Formula, Link, Mark, MarkedText, Table
from dialogue.messages import Awaits, Choice, Reply
from dialogue.skill import Skill, Stateless

FRACTION = "<math><mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><msqrt><mn>2</mn></msqrt></mfrac></math>"
ACTIVE_FORMULA = (
    '<math onclick="window.ran=1"><mi href="javascript:window.ran=1" style="color:red">y</mi><mtext>'
    '<img xmlns="http://www.w3.org/1999/xhtml" src="x" onerror="window.ran=1"/></mtext>'
    "<script>window.ran=1</script></math>"
)


class Showcase(Skill[Stateless]):
    """Show every kind of reply"""

    never_blocks = True
    file_types = (".bin",)

    async def respond(self, turn, state):
        word, _, rest = turn.text.partition(" ")
        if turn.files:
            content = await turn.read(turn.files[0])
            return Reply(text=f"Reversed: {turn.text}", blocks=[turn.attach("거꾸로.bin", content[::-1])])
        if word == "until":
            while not Path(rest).exists():
                turn.draft("Once upon")
                await asyncio.sleep(0.05)
            return Reply(text="Once upon a time.")
        if word == "blocks":
            return Reply(text="See https://example.org/a_(b).", blocks=self._blocks(turn))
        if word == "formulas":
            sources = {ACTIVE_FORMULA: "y", "<math><mi>": "unclosed"}
            return Reply(text="", blocks=[Formula(mathml=m, text=text) for m, text in sources.items()])
        if word == "again":
            return Reply(
                text="Any pain?", choices=[Choice(title="No", value="again")], awaits=Awaits.OPTIONAL
            )
        if word == "choose":
            choices = [
                Choice(title="Tea", value="echo tea it is"),
                Choice(title="Coffee", value="echo coffee"),
            ]
            return Reply(text="Which?", choices=choices, awaits=Awaits.OPTIONAL)
        return Reply(text=f"Echo: {rest}")

    def _blocks(self, turn):
        return [
            Bars(bars=[Bar(label="Cold", value=0.62, note="runny nose"), Bar(label="Flu", value=0.2)]),
            Formula(label="Answer", mathml=FRACTION, text="(x+1)/sqrt(2)"),
            MarkedText(text="😀😀 I recieve mail", marks=[Mark(start=5, end=12, label="receive")]),
            Table(columns=["Pupil", "Score"], rows=[["Ann", "9"], ["<b>Bo</b>", "=1+1"]]),
            Link(title="Read more", url="https://example.org/cold"),
            turn.attach("summary.txt", b"rest and fluids"),
        ]
