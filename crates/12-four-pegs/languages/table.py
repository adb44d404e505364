"""Go from small towers to large, and keep each answer in a table."""

table = [0]
for disks in range(1, 65):
    best = (1 << disks) - 1  # Park no disks.
    for parked in range(1, disks):
        best = min(best, 2 * table[parked] + (1 << (disks - parked)) - 1)
    table.append(best)
print(f"64 disks take {table[64]} moves")
