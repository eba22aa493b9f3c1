# Draws curve.svg from the table "With more time, on study2" in accuracy.md.
# In this folder: gnuplot curve.gp

# The rows that begin with `solver`, whose cells are then columns 2 to 5.
rows(solver) = sprintf("< sed -n '/^## With more time/,/^## By/p' accuracy.md | grep '^| %s' | tr -d %%", solver)
set datafile separator "|"

set terminal svg size 620,340 font "sans-serif,14" background "white"
set output "curve.svg"
set logscale x
set xrange [0.05:100]
set yrange [0:80]
set xlabel "CPU seconds a task"
set ylabel "pass\\@2 on study2, %"
set grid ytics linetype 1 linecolor "gray85"
set border 3
set tics nomirror
set key above left Left reverse

plot rows(".--time") using 5:4 title "arc-evolve" with linespoints linewidth 2 pointtype 7 linecolor "#0072b2", \
     rows("icecuber") using 5:4 title "icecuber, depths 2 and 3" with points pointtype 5 linecolor "#d55e00"
