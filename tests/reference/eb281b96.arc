background(black)
then resize(width, height | times(4) | minus(3), up) | symmetrise(top_bottom, furthest(down)) | extend
