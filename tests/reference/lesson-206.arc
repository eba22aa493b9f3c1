background(black) then objects(plain) | having(slack, is, 0) | union then objects(plain) | each(bar(index, right)) | line_up(down, 0)
