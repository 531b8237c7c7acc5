description: Synthetic explanations of 600 made-up images in 8 scenes. They describe no real classifier.
source: Made with glare_ray.explanations.synthetic.
file: samples/synthetic-explanations.csv
