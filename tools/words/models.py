"""The two sets of word vectors. Their libraries are only in the build's own environment."""

from importlib import import_module
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

SENTENCE_MODEL = "Xenova/all-MiniLM-L6-v2"
BATCH = 256
LEAN = 2.0


def unit(rows: Matrix) -> Matrix:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), dtype=np.float32)


def leaning(rows: Matrix, heads: list[str], towards: dict[str, list[str]]) -> Matrix:
    """Each of these words is moved towards its own words, since the models may not know it."""
    row = {head: at for at, head in enumerate(heads)}
    moved = rows.copy()
    for head, words in towards.items():
        moved[row[head]] += LEAN * rows[[row[word] for word in words]].mean(axis=0)
    return unit(moved)


class WebVectors:
    """spaCy's vectors, which know what is said near what. Their keys come commonest first."""

    def __init__(self, model: Path) -> None:
        vocab = import_module("spacy.vocab").Vocab().from_disk(model / "vocab")
        self._rows: Matrix = vocab.vectors.data
        self._row = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        self.rank: dict[str, int] = {spelling: at for at, spelling in enumerate(self._row)}

    def row_of(self, spelling: str) -> int | None:
        return self._row.get(spelling)

    def of(self, spellings: list[str]) -> Matrix:
        found = np.array([[spelling in self.rank] for spelling in spellings])
        rows = unit(self._rows[[self._row.get(spelling, 0) for spelling in spellings]])
        return unit((rows - rows.mean(axis=0)) * found)


def meaning_vectors(words: list[str]) -> Matrix:
    """MiniLM's vectors, which know what means much the same."""
    fetch = import_module("huggingface_hub").hf_hub_download
    tokenizer = import_module("tokenizers").Tokenizer.from_file(
        fetch(SENTENCE_MODEL, "tokenizer.json")
    )
    tokenizer.enable_padding()
    model = import_module("onnxruntime").InferenceSession(fetch(SENTENCE_MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(words), BATCH):
        encoded = tokenizer.encode_batch(words[start : start + BATCH])
        ids = np.array([each.ids for each in encoded], dtype=np.int64)
        mask = np.array([each.attention_mask for each in encoded], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        batches.append((model.run(None, given)[0] * mask[:, :, None]).sum(axis=1))
    rows = unit(np.concatenate(batches))
    return unit(rows - rows.mean(axis=0))
