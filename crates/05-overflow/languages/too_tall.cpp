// Wrong on purpose: the count for 65 disks does not fit, so this does not compile.

#include "overflow.cpp"

constexpr auto too_many = count<65>();
