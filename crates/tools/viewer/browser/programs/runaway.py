def countdown(n: int) -> None:
    if n == 0:
        return
    print(n)
    countdown(n - 2)


countdown(5)
