background(colour)
then panels | top | recode(scene, up) | grow(all)
