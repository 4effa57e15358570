; Ends inside the first block of `int test(int x)`.
%main = OpFunction %void None %Main
%main_start = OpLabel
%main_at_zero = OpAccessChain %ToElement %input %c0 %c0
%main_zero = OpLoad %int %main_at_zero
OpBranch %main_loop
%main_loop = OpLabel
%main_x = OpPhi %int %main_zero %main_start %main_next %main_loop
%main_value = OpFunctionCall %int %test %main_x
%main_at = OpAccessChain %ToElement %result %c0 %main_x
OpStore %main_at %main_value
%main_next = OpIAdd %int %main_x %c1
%main_more = OpSLessThan %bool %main_next %c6
OpLoopMerge %main_end %main_loop None
OpBranchConditional %main_more %main_loop %main_end
%main_end = OpLabel
%main_of_1 = OpFunctionCall %int %test %c1
%main_at_6 = OpAccessChain %ToElement %result %c0 %c6
OpStore %main_at_6 %main_of_1
%main_of_4 = OpFunctionCall %int %test %c4
%main_at_7 = OpAccessChain %ToElement %result %c0 %c7
OpStore %main_at_7 %main_of_4
OpReturn
OpFunctionEnd

%test = OpFunction %int None %Test
%x = OpFunctionParameter %int
%start = OpLabel
