"""The few operations that numba would not turn into the best machine code by itself."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from bots.mind.network import WIDTH


def _count_bits(typing_context: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _add_rows(typing_context: Any, total: Any, table: Any, rows: Any, scales: Any, n: Any) -> Any:
    """`total += scales[:n] @ table[rows[:n]]`, summed in registers, `WIDTH` columns at a time."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, table, rows, scales = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args[:4], arguments, strict=False)
        )
        vector, index = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(64)
        first_lane = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None)
        blank = ir.Constant(vector, None)
        blocks = builder.udiv(total.nitems, index(WIDTH))
        running = cgutils.alloca_once(builder, vector)

        def block_of(array: Any, block: Any) -> Any:
            start = builder.gep(array.data, [builder.mul(block, index(WIDTH))])
            return builder.bitcast(start, vector.as_pointer())

        with cgutils.for_range(builder, blocks) as block:
            builder.store(builder.load(block_of(total, block.index), align=4), running)
            with cgutils.for_range(builder, arguments[4]) as term:
                row = builder.load(builder.gep(rows.data, [term.index]))
                scale = builder.load(builder.gep(scales.data, [term.index]))
                spread = builder.insert_element(blank, scale, ir.IntType(32)(0))
                spread = builder.shuffle_vector(spread, blank, first_lane)
                address = block_of(table, builder.add(builder.mul(row, blocks), block.index))
                product = builder.fmul(builder.load(address, align=4), spread, flags=["contract"])
                summed = builder.fadd(builder.load(running), product, flags=["contract"])
                builder.store(summed, running)
            builder.store(builder.load(running), block_of(total, block.index), align=4)
        return context.get_dummy_value()

    return types.void(total, table, rows, scales, types.int64), generate


count_bits: Any = intrinsic(_count_bits)
add_rows: Any = intrinsic(_add_rows)
