background(black)
then objects(plain) | chart(index, right) | crop | trim
