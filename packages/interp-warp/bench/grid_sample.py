"""Prints the milliseconds of grid_sample, or of its backward: grid_sample.py DIRECTION B C H W < flow.f32"""

import statistics
import sys
import time

import torch

direction = sys.argv[1]
batch, channels, height, width = map(int, sys.argv[2:])
flow = torch.frombuffer(bytearray(sys.stdin.buffer.read()), dtype=torch.float32).view(batch, 2, height, width).cuda()

# The grid is built beforehand, and the backward is called without autograd: both favour PyTorch.
x = torch.arange(width, device="cuda") + flow[:, 0]
y = torch.arange(height, device="cuda")[:, None] + flow[:, 1]
grid = torch.stack([2 * x / (width - 1) - 1, 2 * y / (height - 1) - 1], dim=-1)
image = torch.rand(batch, channels, height, width, device="cuda")
grad_out = 2 * torch.rand_like(image) - 1
call = {
    "forward": lambda: torch.nn.functional.grid_sample(image, grid, padding_mode="zeros", align_corners=True),
    "backward": lambda: torch.ops.aten.grid_sampler_2d_backward(grad_out, image, grid, 0, 0, True, [True, True]),
}[direction]


def train(calls):
    start = time.perf_counter()
    for _ in range(calls):
        call()
    torch.cuda.synchronize()
    return 1000 * (time.perf_counter() - start)


train(1)
calls = 1
while train(calls) < 400:  # Doubles as the warm-up.
    calls *= 2
calls = max(1, calls // 16)
print(statistics.median(train(calls) / calls for _ in range(7)))
