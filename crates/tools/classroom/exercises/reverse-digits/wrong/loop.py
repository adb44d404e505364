def reverse(n: int, so_far: int) -> int:
    while n > 0:
        so_far = so_far * 10 + n % 10
        n //= 10
    return so_far
