// A number keeps 53 bits and rounds the rest. A BigInt keeps them all.

/**
 * @param {number} disks
 * @returns {number}
 */
function count(disks) {
  if (disks === 0) return 0;
  return 2 * count(disks - 1) + 1;
}

const disks = Number(process.argv[2] ?? 63);
for (let size = disks; size < disks + 3; size++) {
  const moves = count(size);
  if (Number.isSafeInteger(moves)) {
    console.log(`count(${size}) = ${moves}`);
  } else {
    console.log(`count(${size}) = ${2n ** BigInt(size) - 1n}, not ${moves}`);
  }
}
