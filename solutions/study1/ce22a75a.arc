# arc-evolve program, format 1
background(black)
then dab([111/111/111])
