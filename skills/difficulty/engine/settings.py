"""What operators may choose."""

from dialogue.yamlfile import ExistingPath, Strict


class DifficultySettings(Strict):
    fitted: ExistingPath | None = None
    """The folder of a fitted model, to use until you train your own."""
    encoder: str | None = None
    """The sentence encoder to train with. By default, a MiniLM that suits the bank's language."""
    model: str | None = None
    """A chat model that rates each item and tries to solve it: a name under `models`, an id or a folder."""
    levels: tuple[float, float] | None = None
    """Below the lower an item is hard, and above the higher it is easy. By default, the bank's thirds."""
    show_questions: bool = False
    """Whether similar past items are quoted. Turn it on only if all who can chat may see the bank."""
