background(black)
then keep(azure) | substitute(rest, exact)
