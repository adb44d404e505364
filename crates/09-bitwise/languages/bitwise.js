// A move's number, written in binary, says what the move is.

/**
 * @param {number} disks
 * @param {bigint} number
 */
function nthMove(disks, number) {
  const pegs = disks % 2 === 1 ? "ABC" : "ACB";
  const withoutLowest = number & (number - 1n);
  const disk = (number - withoutLowest).toString(2).length;
  const leaves = withoutLowest % 3n;
  const lands = ((number | (number - 1n)) + 1n) % 3n;
  return { disk, from: pegs[Number(leaves)], to: pegs[Number(lands)] };
}

const disks = Number(process.argv[2] ?? 3);
for (let number = 1n; number < 2n ** BigInt(disks); number++) {
  const { disk, from, to } = nthMove(disks, number);
  const bits = number.toString(2).padStart(disks, "0");
  console.log(`${bits}  Move disk ${disk} from ${from} to ${to}`);
}
