background(black)
then pivot(clockwise, scene | keep(red))
