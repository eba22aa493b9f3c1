background(black)
then strata | concentric
