"""Prints what `transformers` makes of some inputs: the contents of tests/real/reference.json.

Usage: python reference.py PICTURE
"""

import json
import sys

import torch
from PIL import Image
from transformers import AutoModel, AutoProcessor, BlipForQuestionAnswering

ENCODER = "google/siglip-base-patch16-224"
ANSWERER = "Salesforce/blip-vqa-base"
TEXTS = ["a red circle", "Is there a DOG, or isn't there?  Café no. 2!"]
QUESTIONS = ["What colour is the circle?", "Is there a dog?", "What colours are in the picture?"]
# Every 48th of the 768 numbers is kept.
STRIDE = 48
SIDE = 224


def sample(vector: torch.Tensor) -> list[float]:
    return [round(x, 6) for x in (vector / vector.norm())[::STRIDE].tolist()]


def embeddings(picture: Image.Image) -> dict[str, object]:
    # The corner needs no resizing, so it tests the network alone.
    images = [picture, picture.crop((0, 0, SIDE, SIDE))]
    inputs = AutoProcessor.from_pretrained(ENCODER)(
        text=TEXTS, images=images, padding="max_length", return_tensors="pt"
    )
    output = AutoModel.from_pretrained(ENCODER)(**inputs)
    texts = dict(zip(TEXTS, map(sample, output.text_embeds), strict=True))
    whole, corner = map(sample, output.image_embeds)
    return {"stride": STRIDE, "whole": whole, "corner": corner, "texts": texts}


def answers(picture: Image.Image) -> dict[str, str]:
    processor = AutoProcessor.from_pretrained(ANSWERER)
    model = BlipForQuestionAnswering.from_pretrained(ANSWERER)

    def answer(question: str) -> str:
        tokens = model.generate(**processor(images=picture, text=question, return_tensors="pt"))
        return str(processor.decode(tokens[0], skip_special_tokens=True))

    return {question: answer(question) for question in QUESTIONS}


if __name__ == "__main__":
    with torch.inference_mode(), Image.open(sys.argv[1]) as opened:
        rgb = opened.convert("RGB")
        print(json.dumps({**embeddings(rgb), "answers": answers(rgb)}, indent=2))
