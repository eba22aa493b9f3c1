background(black) then drop(grey) | objects(plain) | lying(on, keep(grey) | grow(all)) | top | crop
