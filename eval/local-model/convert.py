"""Downloads a Llama or Qwen2 model from Hugging Face and writes it as an 8-bit GGUF file for llama.cpp.

Usage: python convert.py OWNER/NAME OUTPUT.gguf
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  Teaches NumPy the bfloat16 that the weights are stored in.
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import safe_open

Config = dict[str, Any]

# By the `model_type` in config.json: the architecture, and llama.cpp's name for how the tokenizer splits words.
FAMILIES = {"llama": (gguf.MODEL_ARCH.LLAMA, "smollm"), "qwen2": (gguf.MODEL_ARCH.QWEN2, "qwen2")}


def add_dimensions(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, size: int, splitter: str) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    # The embedding table can be longer than the vocabulary.
    tokens = [f"[PAD{index}]" for index in range(size)]
    kinds = [gguf.TokenType.UNUSED] * size
    for text, index in tokenizer["model"]["vocab"].items():
        tokens[index], kinds[index] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter)
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleave_halves(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers rotates the two halves of a Llama head against each other, and llama.cpp neighbouring pairs."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_tensors(writer: gguf.GGUFWriter, folder: Path, config: Config, architecture: gguf.MODEL_ARCH) -> None:
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    rotated_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for file in sorted(folder.glob("*.safetensors")):
        with safe_open(file, framework="numpy") as tensors:
            for key in tensors.keys():
                weights = tensors.get_tensor(key).astype(np.float32)
                heads = rotated_heads.get(key.split(".")[-2])
                if heads and architecture == gguf.MODEL_ARCH.LLAMA:
                    weights = interleave_halves(weights, heads)
                kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
                name = names.get_name(key, try_suffixes=(".weight", ".bias"))
                if name is None:
                    raise ValueError(f"llama.cpp has no name for the tensor {key}")
                writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def convert(model: str, output: Path) -> None:
    folder = Path(snapshot_download(model, allow_patterns=["config.json", "tokenizer*.json", "model*.safetensors"]))
    config: Config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    architecture, splitter = FAMILIES[config["model_type"]]
    partial = output.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_name(model)
    add_dimensions(writer, config)
    add_tokenizer(writer, folder, config["vocab_size"], splitter)
    add_tensors(writer, folder, config, architecture)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.rename(output)


if __name__ == "__main__":
    try:
        convert(sys.argv[1], Path(sys.argv[2]))
    except OSError as error:
        sys.exit(f"{sys.argv[1]} could not be fetched: {str(error).splitlines()[0]}")
