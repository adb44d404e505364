import threading

import kit


def check(case: kit.Case) -> None:
    moves, workers = case.arguments
    shares: list[range] = []
    arrival = threading.Condition()

    def count(share: range) -> int:
        with arrival:
            shares.append(share)
            arrival.notify_all()
            # A share of everything leaves nobody to wait for.
            arrival.wait_for(lambda: share == range(moves) or len(shares) >= workers)
        return sum(number % 2 == 0 for number in share)

    total = case.run(count)
    times = [sum(number in share for share in shares) for number in range(moves)]
    lengths = [len(share) for share in shares] or [0]
    kit.report(f"calls of count: {len(shares)}")
    kit.report(f"moves left out: {times.count(0)}")
    kit.report(f"moves counted twice: {sum(each > 1 for each in times)}")
    is_even = max(lengths) - min(lengths) <= 1
    kit.report(f"shares differ by at most one: {'true' if is_even else 'false'}")
    kit.report(f"total: {total}")
