"""The number of moves, by Python's own integers.

Usage: count.py DISKS
"""

import sys

sys.set_int_max_str_digits(0)  # By default, Python refuses to print very long numbers.
print(2 ** int(sys.argv[1]) - 1)
