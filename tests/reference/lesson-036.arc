prevail(vertical) | add(scene | differing(prevail(vertical)) | roll(right, scene | bands | top | width))
