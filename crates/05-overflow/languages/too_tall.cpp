// Wrong on purpose: 65 disks do not fit, so this does not compile.

#include "overflow.cpp"

static_assert(count(65).has_value(), "the count must fit in 64 bits");
