"""Fine-tunes a transformers model as a B/I token classifier, and saves it as an ONNX graph."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from dialogue.downloads import fetch_model
from dialogue.errors import ParlourError
from dialogue.nlu.graphs import save_graph
from dialogue.training.loop import Descent
from dialogue.training.progress import track
from skills.essay.engine.clauses import Indices, cut
from skills.essay.engine.windows import Layout
from skills.essay.training.records import MarkedEssay, TrainOptions

EPOCHS = 2
WINDOWS_A_STEP = 4
FRESH_LAYER_SPEED = 30
"""The layers that start from nothing learn this many times as fast as the pretrained ones."""
LONG_WINDOW = 512
"""Past this many tokens, activations are computed twice instead of kept, to save memory."""


class Tagger(nn.Module):
    def __init__(self, model: Any, measures: int) -> None:
        super().__init__()
        self.model = model
        self.measures = nn.Linear(measures, model.get_input_embeddings().embedding_dim, bias=False)
        nn.init.zeros_(self.measures.weight)

    def forward(self, ids: Tensor, mask: Tensor, measures: Tensor) -> Tensor:
        """The log odds of each token's tags."""
        vectors = self.model.get_input_embeddings()(ids) + 0.1 * self.measures(measures)
        scores: Tensor = self.model(inputs_embeds=vectors, attention_mask=mask).logits[0]
        return scores.float().log_softmax(-1)


def train(
    name: str, essays: Sequence[MarkedEssay], labels: Sequence[str], options: TrainOptions, folder: Path
) -> int:
    """Saves the graph and the tokenizer in `folder`, and returns the size of a window."""
    torch.manual_seed(0)
    model, tokenizer = _load(name, 2 * len(labels) + 1)
    # RoBERTa and Longformer keep two positions for themselves.
    positions = getattr(model.config, "max_position_embeddings", options.window)
    size = min(options.window, positions - 2 if positions % 8 else positions)
    if size > LONG_WINDOW and model.supports_gradient_checkpointing:
        model.activation_checkpointing_enable()
    lessons = []
    for essay in track(essays, "Reading essays"):
        layout = Layout.of(essay.text, cut(essay.text), tokenizer, size)
        tags = layout.tags(essay.spans, labels)
        lessons += [(layout, stretch, tags[stretch]) for stretch in layout.stretches() if len(tags)]
    tagger = Tagger(model, lessons[0][0].measures.shape[1])
    _fit(tagger, lessons, options)
    example = lessons[0][0].window(lessons[0][1])
    inputs: dict[str, tuple[Any, list[int]]] = {
        field: (torch.from_numpy(array), []) for field, array in example._asdict().items()
    }
    save_graph(tagger, inputs, folder / "model.onnx")
    tokenizer.save(str(folder / "tokenizer.json"))
    return int(size)


def _load(name: str, tags: int) -> tuple[Any, Any]:
    source = fetch_model(name)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source).backend_tokenizer
        model = transformers.AutoModelForTokenClassification.from_pretrained(
            source,
            num_labels=tags,
            ignore_mismatched_sizes=True,
            use_safetensors=True,
            attn_implementation="eager",
            dtype="float32",
        )
    except (OSError, ValueError, AttributeError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise ParlourError(
            f'The model "{name}" can\'t be fine-tuned ({cause}). Choose one that has safetensors weights and '
            "a token classification head, such as google-bert/bert-base-cased."
        ) from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    model.config.use_cache = False
    # The vocabulary is a third of a base model or more. Leaving it alone saves that share of the memory.
    model.get_input_embeddings().requires_grad_(False)
    return model, tokenizer


def _fit(tagger: Tagger, lessons: Sequence[tuple[Layout, slice, Indices]], options: TrainOptions) -> None:
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(lessons)) for _ in range(options.epochs or EPOCHS)])
    steps = np.array_split(order, -(-len(order) // WINDOWS_A_STEP))
    pretrained = dict.fromkeys(tagger.model.base_model.parameters())
    fresh = [weights for weights in tagger.parameters() if weights not in pretrained]
    rate = options.learning_rate

    def losses(step: Indices) -> Iterator[Tensor]:
        for layout, stretch, tags in (lessons[at] for at in step):
            odds = tagger(*map(torch.from_numpy, layout.window(stretch)))[layout.place(stretch)]
            yield nn.functional.nll_loss(odds, torch.from_numpy(tags)) / len(step)

    tagger.train()
    descent = Descent([(pretrained, rate), (fresh, rate * FRESH_LAYER_SPEED)], warm_up=0.05)
    for _ in descent.steps(steps, losses, "Fine-tuning"):
        pass
