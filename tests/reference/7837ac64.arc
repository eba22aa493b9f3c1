background(black)
then drop(colour) | compact | outside(edge(right+down_right+down)) | resize(3, 3, up_left)
