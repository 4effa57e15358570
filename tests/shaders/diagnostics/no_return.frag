#version 450
float forgetful() {
}  // expect-error: 'forgetful' does not return a value
void main() {}
