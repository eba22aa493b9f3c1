background(black)
then centre | contours(all, scene | width | halved)
