background(black) then paint { scene; red where split_colours | each(balance(fully)) | union; }
