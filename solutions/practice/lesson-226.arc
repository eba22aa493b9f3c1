background(black)
then specks | spread(scene | main)
