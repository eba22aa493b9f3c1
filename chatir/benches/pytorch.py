"""Embeds a folder of photos with PyTorch, to set beside `chatir index`. Run both under `time`.

Usage: python pytorch.py FOLDER [float32|bfloat16]
"""

import sys
import time
from pathlib import Path

import torch
from PIL import Image, ImageOps
from transformers import SiglipImageProcessorPil, SiglipVisionModel

MODEL = "google/siglip-base-patch16-224"
BATCH = 8


def upright(path: Path) -> Image.Image:
    with Image.open(path) as photo:
        return ImageOps.exif_transpose(photo).convert("RGB")


def main(folder: str, precision: str = "float32") -> None:
    dtype = getattr(torch, precision)
    processor = SiglipImageProcessorPil.from_pretrained(MODEL)
    model = SiglipVisionModel.from_pretrained(MODEL, dtype=dtype)
    paths = sorted(Path(folder).iterdir())
    start = time.process_time()
    with torch.inference_mode():
        for first in range(0, len(paths), BATCH):
            photos = [upright(path) for path in paths[first : first + BATCH]]
            model(processor(images=photos, return_tensors="pt").pixel_values.to(dtype))
    each = (time.process_time() - start) / len(paths)
    print(f"{len(paths)} photos, {each:.3f} CPU seconds each once the model is loaded")


if __name__ == "__main__":
    main(*sys.argv[1:])
