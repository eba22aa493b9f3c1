background(colour)
then add(nearest(solid | corners)) | box | recolour(scene | colour)
