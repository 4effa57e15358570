// flags: -flimit-file %dir/moved_limits.conf
#version 450
layout(local_size_x = 2048) in;
layout(local_size_y = 5) in;  // expect-error: must be from 1 to 4, not 5
void main() {}
