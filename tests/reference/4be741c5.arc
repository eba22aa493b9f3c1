boxes | squeeze
