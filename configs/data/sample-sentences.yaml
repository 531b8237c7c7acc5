description: Twelve short synthetic sentences, model-written for this project.
source: Ships with glare-ray.
file: samples/synthetic-sentences.txt
