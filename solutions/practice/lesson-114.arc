background(black)
then drop(scene | panels | top | colour) | panels | summary
