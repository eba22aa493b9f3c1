# arc-evolve program, format 1
background(black)
then show(scene | area { 4: [100/000/000], 8: [101/000/000], 12: [101/010/000], 16: [101/010/100], 20: [101/010/101] })
