#version 450
#define FIVE(x) (((((x)))))
#define FIFTY(x) FIVE(FIVE(FIVE(FIVE(FIVE(FIVE(FIVE(FIVE(FIVE(FIVE(x))))))))))
#define MANY(x) FIFTY(FIFTY(FIFTY(FIFTY(FIFTY(x)))))
int deep = MANY(MANY(1));  // expect-error: nested more than 400 levels deep
