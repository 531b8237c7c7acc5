description: Eighteen Pascal VOC images with Pascal-Part masks (Chen et al. 2014).
source: The example images and annotations of github.com/twuilliam/pascal-part-py.
path: pascal/sample
