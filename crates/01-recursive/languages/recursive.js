// To move a tower, move a smaller tower twice.

/**
 * @param {number} disks
 * @param {string} from
 * @param {string} to
 * @param {string} spare
 */
function solve(disks, from, to, spare) {
  if (disks === 0) return;
  solve(disks - 1, from, spare, to);
  console.log(`Move disk ${disks} from ${from} to ${to}`);
  solve(disks - 1, spare, to, from);
}

const disks = Number(process.argv[2] ?? 3);
solve(disks, "A", "C", "B");
