export function vehicleFare(metres: number): number {
  return Math.ceil(metres) * 850;
}
