background(black)
then objects(plain) | compass(pointing | opposite)
