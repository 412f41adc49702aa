<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>lrviz</name>
    <message>
        <source>The loss is {loss}, and the best possible is {best}.</source>
        <translation>损失为 {loss}，可能达到的最低值为 {best}。</translation>
    </message>
    <message>
        <source>High powers make the loss steep one way and flat another, so descent ends {gap} short.</source>
        <translation>高次项使损失在一些方向上很陡、在另一些方向上很平，所以梯度下降最终还差 {gap}。</translation>
    </message>
    <message>
        <source>Batches that barely moved the loss fired the stop rule at step {step}, {gap} short.</source>
        <translation>几乎没改变损失的批次在第 {step} 步触发了停止规则，还差 {gap}。</translation>
    </message>
    <message>
        <source>Annealing shrank alpha to {alpha} while the loss was still {gap} too high.</source>
        <translation>学习率已衰减到 {alpha}，而损失还高出 {gap}。</translation>
    </message>
    <message>
        <source>A thin gap parts the classes, and descent is slow to find it.</source>
        <translation>两类之间只有一条窄缝，梯度下降要很久才能找到它。</translation>
    </message>
    <message>
        <source>These weights are for {theirs}, but the data&apos;s features are {ours}.</source>
        <translation>这些权重对应 {theirs}，而数据的特征是 {ours}。</translation>
    </message>
    <message>
        <source>In these weights green means {theirs}, but in the data it means {ours}.</source>
        <translation>在这些权重里绿色表示 {theirs}，而在数据里表示 {ours}。</translation>
    </message>
    <message>
        <source>These numbers&apos; powers are too large. Turn scaling on or lower the degree.</source>
        <translation>这些数的幂太大。请开启缩放或降低次数。</translation>
    </message>
    <message>
        <source>{terms:,} terms for {rows:,} points is past the limit of {most:,} terms and {cells:,} numbers. Lower the degree or use fewer columns.</source>
        <translation>{rows:,} 个点、{terms:,} 项，超出了 {most:,} 项和 {cells:,} 个数的上限。请降低次数或少用几列。</translation>
    </message>
    <message>
        <source>There are no points to train on. Add red and green ones first.</source>
        <translation>没有可供训练的点。请先添加红点和绿点。</translation>
    </message>
    <message>
        <source>All the points are green. Add some red ones to train.</source>
        <translation>所有点都是绿色的。请添加一些红点再训练。</translation>
    </message>
    <message>
        <source>All the points are red. Add some green ones to train.</source>
        <translation>所有点都是红色的。请添加一些绿点再训练。</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>乳腺癌</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many points to make.</source>
        <translation>要生成多少个点。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散程度</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The distance between the centres of the two blobs.</source>
        <translation>两团点的中心之间的距离。</translation>
    </message>
    <message>
        <source>Green share</source>
        <translation>绿点比例</translation>
    </message>
    <message>
        <source>The share of the points that are green.</source>
        <translation>绿点占全部点的比例。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed makes the same points.</source>
        <translation>相同的种子生成相同的点。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>点团</translation>
    </message>
    <message>
        <source>The article&apos;s blobs</source>
        <translation>文章中的点团</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>regularised bias</source>
        <translation>偏置也正则化</translation>
    </message>
    <message>
        <source>lets regularisation shrink the bias too</source>
        <translation>让正则化也缩小偏置</translation>
    </message>
    <message>
        <source>Your regularisation shrinks the bias too: λ should leave the bias alone.</source>
        <translation>你的正则化也缩小了偏置：λ 不应作用于偏置。</translation>
    </message>
    <message>
        <source>regulariser&apos;s sign</source>
        <translation>正则项符号反了</translation>
    </message>
    <message>
        <source>lets regularisation push the weights outwards instead of inwards</source>
        <translation>让正则项把权重往外推，而不是往里收</translation>
    </message>
    <message>
        <source>Your regularisation has the wrong sign: it pushes the weights outwards, where it should shrink them.</source>
        <translation>你的正则项符号反了：它把权重往外推，而本应使权重缩小。</translation>
    </message>
    <message>
        <source>These weights are too large for these points. Start from smaller ones.</source>
        <translation>这些权重对这些点来说太大了。请从较小的权重开始。</translation>
    </message>
    <message>
        <source>--start needs {count} numbers: a weight for each feature, then the bias.</source>
        <translation>--start 需要 {count} 个数：每个特征一个权重，最后是偏置。</translation>
    </message>
    <message>
        <source>predicted y</source>
        <translation>预测的 y</translation>
    </message>
    <message>
        <source>{count:,} wrong</source>
        <translation>错 {count:,} 个</translation>
    </message>
    <message>
        <source>The feature along the bottom.</source>
        <translation>横轴上的特征。</translation>
    </message>
    <message>
        <source>The feature up the side.</source>
        <translation>纵轴上的特征。</translation>
    </message>
    <message>
        <source>{name} {value} at step {step:,}</source>
        <translation>第 {step:,} 步的{name}为 {value}</translation>
    </message>
    <message>
        <source>Scaled weights&apos; length</source>
        <translation>缩放后权重的长度</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The loss appears here once there are points.</source>
        <translation>有了点，损失就会显示在这里。</translation>
    </message>
    <message>
        <source>best possible: unknown</source>
        <translation>最优：未知</translation>
    </message>
    <message>
        <source>Point loss</source>
        <translation>单点损失</translation>
    </message>
    <message>
        <source>{wrong:,} of {count:,} points have a score on the wrong side</source>
        <translation>{count:,} 个点中有 {wrong:,} 个的得分在错误一侧</translation>
    </message>
    <message>
        <source>One point&apos;s loss</source>
        <translation>一个点的损失</translation>
    </message>
    <message>
        <source>← wrong side  ·  score  ·  right side →</source>
        <translation>← 错误一侧  ·  得分  ·  正确一侧 →</translation>
    </message>
    <message>
        <source>Its slope</source>
        <translation>它的斜率</translation>
    </message>
    <message>
        <source>They take the place of the pinned runs.</source>
        <translation>它们会取代已固定的训练。</translation>
    </message>
    <message>
        <source>unscaled columns</source>
        <translation>各列未缩放</translation>
    </message>
    <message>
        <source>standardised columns</source>
        <translation>各列已标准化</translation>
    </message>
    <message>
        <source>centred columns with one shared scale</source>
        <translation>各列已中心化，并共用一个尺度</translation>
    </message>
    <message>
        <source>columns standardised with ddof = 1</source>
        <translation>各列按 ddof = 1 标准化</translation>
    </message>
    <message>
        <source>columns scaled to 0…1</source>
        <translation>各列缩放到 0…1</translation>
    </message>
    <message>
        <source>columns scaled to −1…1</source>
        <translation>各列缩放到 −1…1</translation>
    </message>
    <message>
        <source>all the points at each step</source>
        <translation>每一步都用全部的点</translation>
    </message>
    <message>
        <source>lrviz&apos;s random batches of {size:,}</source>
        <translation>lrviz 的随机批次，每批 {size:,} 个点</translation>
    </message>
    <message>
        <source>batches of {size:,} in file order</source>
        <translation>按文件顺序分批，每批 {size:,} 个点</translation>
    </message>
    <message>
        <source>one row at a time, in an order of your own</source>
        <translation>每次一行，顺序由你自定</translation>
    </message>
    <message>
        <source>a sum over each batch</source>
        <translation>对每一批求和</translation>
    </message>
    <message>
        <source>the rows after the last full batch left out</source>
        <translation>最后不满一批的行被舍去</translation>
    </message>
    <message>
        <source>batches that wrap round the end of the file</source>
        <translation>批次到文件末尾后从头接续</translation>
    </message>
    <message>
        <source>a learning rate that falls as {rate}^t</source>
        <translation>学习率按 {rate}^t 衰减</translation>
    </message>
    <message>
        <source>a learning rate that falls as 1/(1 + {rate}·t)</source>
        <translation>学习率按 1/(1 + {rate}·t) 衰减</translation>
    </message>
    <message>
        <source>a learning rate that falls as 1/√(1 + {rate}·t)</source>
        <translation>学习率按 1/√(1 + {rate}·t) 衰减</translation>
    </message>
    <message>
        <source>weights in the data&apos;s units</source>
        <translation>权重采用数据的单位</translation>
    </message>
    <message>
        <source>the bias first</source>
        <translation>偏置在最前</translation>
    </message>
    <message>
        <source>the bias last</source>
        <translation>偏置在最后</translation>
    </message>
    <message>
        <source>“{name}” as class 1</source>
        <translation>以“{name}”为类别 1</translation>
    </message>
    <message>
        <source>a column for each step</source>
        <translation>每一步占一列</translation>
    </message>
    <message>
        <source>the loss after the weights</source>
        <translation>权重之后是损失</translation>
    </message>
    <message>
        <source>no row for the start</source>
        <translation>没有起点那一行</translation>
    </message>
    <message>
        <source>regularisation λ = {l2}</source>
        <translation>正则化系数 λ = {l2}</translation>
    </message>
    <message>
        <source>the bias regularised too</source>
        <translation>偏置也参与正则化</translation>
    </message>
    <message>
        <source>momentum {momentum}</source>
        <translation>动量 {momentum}</translation>
    </message>
    <message>
        <source>{fall}, where t rises every {every:,} steps</source>
        <translation>{fall}，其中 t 每 {every:,} 步加一</translation>
    </message>
    <message>
        <source>one row at a time, in file order</source>
        <translation>每次一行，按文件顺序</translation>
    </message>
    <message>
        <source>Each step replaces the weights with −α times the gradient, where it should add that to them: look for “{w} =- …” where “{w} -= …” was meant.</source>
        <translation>每一步都把权重替换成了梯度的 −α 倍，而本应把它加到权重上：请检查是否把“{w} -= …”写成了“{w} =- …”。</translation>
    </message>
    <message>
        <source>Each step follows the sum of all the gradients so far: set the gradient back to zero before each step.</source>
        <translation>每一步用的都是此前所有梯度之和：请在每一步之前把梯度清零。</translation>
    </message>
    <message>
        <source>They fit momentum, but also a gradient that is never set back to zero. If you use no momentum, set it to zero before each step.</source>
        <translation>它们符合动量法，但也符合梯度从未清零的情形。如果你没有使用动量，请在每一步之前把梯度清零。</translation>
    </message>
    <message>
        <source>The weights overflow or stop being numbers: look for a division by zero, or a learning rate that is far too large.</source>
        <translation>权重溢出或不再是数字：请检查是否除以了零，或学习率是否过大。</translation>
    </message>
    <message>
        <source>The rows are identical, as they are in a history without copies. If you change the weights in place, record a copy at each step.</source>
        <translation>各行完全相同，记录历史时没有复制权重就会这样。如果你是原地修改权重的，请在每一步记录一份副本。</translation>
    </message>
    <message>
        <source>The step numbers do not go up by one: record every step.</source>
        <translation>步数不是逐一递增的：请记录每一步。</translation>
    </message>
    <message>
        <source>The steps are too few, or change too little for their digits, to prove anything: record more steps, with more digits.</source>
        <translation>步数太少，或相对于所写的位数变化太小，无法证明什么：请多记录几步，并多写几位数字。</translation>
    </message>
    <message>
        <source>No conventions that lrviz knows reproduce them, and no known mistake does. A right program gets this answer too if it draws its own batches, splits or scales the points in its own way, records only some steps, or uses another optimiser.</source>
        <translation>lrviz 所知的惯例和已知的错误都无法重现它们。正确的程序也可能得到这个回答：比如自己抽取批次、用自己的方式划分或缩放数据点、只记录了部分步骤，或使用了别的优化器。</translation>
    </message>
    <message>
        <source>The steps are right in themselves, but from step {step:,} on they are not those asked for: {settings}.</source>
        <translation>这些步骤本身是对的，但从第 {step:,} 步起不符合要求：{settings}。</translation>
    </message>
    <message>
        <source>After that they change in a way that lrviz does not know.</source>
        <translation>此后它们的变化方式是 lrviz 不认识的。</translation>
    </message>
    <message>
        <source>In the likeliest reading ({reading}), the run ends at a loss of {loss} and an accuracy of {accuracy}.</source>
        <translation>按最可能的读法（{reading}），这次运行结束时损失为 {loss}，准确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>The best fit has {loss} and {accuracy}.</source>
        <translation>最佳拟合的损失为 {loss}，准确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>Your conventions: {conventions}.</source>
        <translation>你的惯例：{conventions}。</translation>
    </message>
    <message>
        <source>On the mean gradient, your learning rate is {alpha}.</source>
        <translation>按平均梯度计，你的学习率是 {alpha}。</translation>
    </message>
    <message>
        <source>the green class as 1</source>
        <translation>以绿色类别为 1</translation>
    </message>
    <message>
        <source>No known mistake explains it.</source>
        <translation>没有哪个已知错误能解释它。</translation>
    </message>
    <message>
        <source>lrviz cannot tell whether these steps are right.</source>
        <translation>lrviz 无法判断这些步骤是否正确。</translation>
    </message>
    <message>
        <source>The weights then grow too large to check.</source>
        <translation>此后权重过大，无法检查。</translation>
    </message>
    <message>
        <source>In {count:,} of them the Hessian has all but vanished, so any step would do.</source>
        <translation>其中有 {count:,} 步的海森矩阵几乎为零，怎么走都能通过。</translation>
    </message>
    <message>
        <source>The steps and their digits are too few to exclude: {rules}.</source>
        <translation>步数和位数太少，不足以排除：{rules}。</translation>
    </message>
    <message>
        <source>All the other steps are right.</source>
        <translation>其余各步都是对的。</translation>
    </message>
    <message>
        <source>They are right up to step {step:,}.</source>
        <translation>到第 {step:,} 步为止都是对的。</translation>
    </message>
    <message>
        <source>For a certain answer, put your step into a lab: File ▸ Export a lab.</source>
        <translation>要得到确定的回答，请把你的步骤写进一个实验：文件 ▸ 导出实验。</translation>
    </message>
    <message>
        <source>The points are linearly separable, so no weight has a finite best.</source>
        <translation>这些点线性可分，所以没有哪个权重有有限的最优值。</translation>
    </message>
    <message>
        <source>Regularisation shrinks the weights, so errors and odds ratios need λ = 0.</source>
        <translation>正则化会缩小权重，所以标准误和几率比要求 λ = 0。</translation>
    </message>
    <message>
        <source>The odds ratio or its confidence interval is too large or too small to write.</source>
        <translation>几率比或其置信区间太大或太小，无法写出。</translation>
    </message>
    <message>
        <source>Every training point is on its right side, so no best weights exist: they would grow for ever unless regularisation held them.</source>
        <translation>每个训练点都在正确的一侧，所以不存在最优权重：除非用正则化拉住，否则权重会无限增大。</translation>
    </message>
    <message>
        <source>Some points can be put on their right side at no cost to the others, so there is no best weight for {unbounded}: it would grow for ever without regularisation.</source>
        <translation>有些点可以被分到正确的一侧而不损害其他点，所以{unbounded}没有最优权重：若无正则化，它会无限增大。</translation>
    </message>
    <message>
        <source>Alpha is too large for the regularisation: α·λ/m is {strain}, and must be under 2.</source>
        <translation>学习率相对于正则化太大：α·λ/m 为 {strain}，必须小于 2。</translation>
    </message>
    <message>
        <source>The columns differ in scale or sit off centre, so no learning rate suits all the weights.</source>
        <translation>各列的尺度不同或偏离中心，没有一个学习率能适合所有权重。</translation>
    </message>
    <message>
        <source>It overfits: the test loss has risen from {lowest} to {held}.</source>
        <translation>过拟合了：测试损失已从 {lowest} 升到 {held}。</translation>
    </message>
    <message>
        <source>Regularisation holds the weights so near 0 that every probability is close to a guess.</source>
        <translation>正则化把权重压得太接近 0，每个概率都和瞎猜差不多。</translation>
    </message>
    <message>
        <source>Linearly separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>A whole class is among the test points. Lower the test fraction, or add points, to train.</source>
        <translation>有一整类都在测试集里。请减小测试集比例或添加点，再开始训练。</translation>
    </message>
    <message>
        <source>the first weight; @w2 is the second</source>
        <translation>第一个权重；@w2 是第二个</translation>
    </message>
    <message>
        <source>the learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>the ringed point&apos;s first feature; @x2 is its second</source>
        <translation>圈出的点的第一个特征；@x2 是第二个</translation>
    </message>
    <message>
        <source>its gradient for the first weight; @g2 is that for the second</source>
        <translation>它对第一个权重的梯度；@g2 是对第二个的</translation>
    </message>
    <message>
        <source>{change} multiplies the odds of {green} by {ratio} (95% confidence interval {low} to {high}), with the other columns fixed.</source>
        <translation>其他列不变时，{change}，{green}的几率乘以 {ratio}（95% 置信区间 {low} 至 {high}）。</translation>
    </message>
    <message>
        <source>Where {case}, the odds of {green} are {ratio} (95% confidence interval {low} to {high}).</source>
        <translation>当{case}时，{green}的几率为 {ratio}（95% 置信区间 {low} 至 {high}）。</translation>
    </message>
    <message>
        <source>A rise of 1 in the term {term} multiplies the odds of {green} by {ratio} (95% confidence interval {low} to {high}). A curve&apos;s terms move together, so this is not the effect of any one column.</source>
        <translation>{term} 这一项每增加 1，{green}的几率乘以 {ratio}（95% 置信区间 {low} 至 {high}）。曲线的各项一起变化，所以这不是任何一列单独的作用。</translation>
    </message>
    <message>
        <source>{change} multiplies the odds of {green} by {ratio} (95% confidence interval {low} to {high}).</source>
        <translation>{change}，{green}的几率乘以 {ratio}（95% 置信区间 {low} 至 {high}）。</translation>
    </message>
    <message>
        <source>--rule states which right rule is wanted, so it must be one of: {rules}. Rivals and mistakes are recognised without it.</source>
        <translation>--rule 指定的是要求哪一种正确的规则，因此必须是以下之一：{rules}。对照规则和常见错误不用指定也能识别。</translation>
    </message>
    <message>
        <source>It is over the limit of {steps:,} steps or {numbers:,} numbers.</source>
        <translation>它超出了 {steps:,} 步或 {numbers:,} 个数字的上限。</translation>
    </message>
    <message>
        <source>It holds other things than real numbers.</source>
        <translation>它含有实数以外的内容。</translation>
    </message>
    <message>
        <source>It has the shape {shape}.</source>
        <translation>它的形状是 {shape}。</translation>
    </message>
    <message>
        <source>Its rows differ in length.</source>
        <translation>它的各行长度不一。</translation>
    </message>
    <message>
        <source>If your model has no bias, give its points a column of 1s.</source>
        <translation>如果你的模型没有偏置，请给数据点加上一列 1。</translation>
    </message>
    <message>
        <source>It is cut short, or holds Python objects, which lrviz never unpickles. Save one array of numbers with np.save.</source>
        <translation>它不完整，或含有 Python 对象，而 lrviz 从不反序列化 pickle。请用 np.save 保存一个数值数组。</translation>
    </message>
    <message>
        <source>It is not text: write it with np.savetxt or np.save, or as CSV.</source>
        <translation>它不是文本：请用 np.savetxt 或 np.save 写出，或存为 CSV。</translation>
    </message>
    <message>
        <source>Line {line:,} is over the limit of 100 MB.</source>
        <translation>第 {line:,} 行超出了 100 MB 的上限。</translation>
    </message>
    <message>
        <source>with summary statistics</source>
        <translation>含汇总统计量</translation>
    </message>
    <message>
        <source>On a laptop, hold fn for F1 and F5. ↖ ↘ ⇞ ⇟ are fn with ← → ↑ ↓.</source>
        <translation>在笔记本电脑上，F1 和 F5 需同时按住 fn。↖ ↘ ⇞ ⇟ 分别是 fn 加 ← → ↑ ↓。</translation>
    </message>
    <message>
        <source>The value that the others of the selected category are compared with.</source>
        <translation>所选分类列的其他取值都与这个值比较。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>参照值</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Korean (949)</source>
        <translation>韩文（949）</translation>
    </message>
    <message>
        <source>Western (1252)</source>
        <translation>西欧（1252）</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>西欧（Mac）</translation>
    </message>
    <message>
        <source>Central European (1250)</source>
        <translation>中欧（1250）</translation>
    </message>
    <message>
        <source>Cyrillic (1251)</source>
        <translation>西里尔文（1251）</translation>
    </message>
    <message>
        <source>Greek (1253)</source>
        <translation>希腊文（1253）</translation>
    </message>
    <message>
        <source>Turkish (1254)</source>
        <translation>土耳其文（1254）</translation>
    </message>
    <message>
        <source>Hebrew (1255)</source>
        <translation>希伯来文（1255）</translation>
    </message>
    <message>
        <source>Arabic (1256)</source>
        <translation>阿拉伯文（1256）</translation>
    </message>
    <message>
        <source>Baltic (1257)</source>
        <translation>波罗的海（1257）</translation>
    </message>
    <message>
        <source>Vietnamese (1258)</source>
        <translation>越南文（1258）</translation>
    </message>
    <message>
        <source>Thai (874)</source>
        <translation>泰文（874）</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>point: 1.5</source>
        <translation>句点：1.5</translation>
    </message>
    <message>
        <source>comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>A picture: {description}</source>
        <translation>图片：{description}</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>一张图片</translation>
    </message>
    <message>
        <source>a board holds at most {most} pictures</source>
        <translation>一块板书最多可放 {most} 张图片</translation>
    </message>
    <message>
        <source>The picture is not shown: {reason}.</source>
        <translation>无法显示图片：{reason}。</translation>
    </message>
    <message>
        <source>{name} is not a known colour</source>
        <translation>{name} 不是已知的颜色</translation>
    </message>
    <message>
        <source>Before the change: {answer}</source>
        <translation>改动之前：{answer}</translation>
    </message>
    <message>
        <source>{verdict}. {advice}</source>
        <translation>{verdict}。{advice}</translation>
    </message>
    <message>
        <source>This is logistic regression. Press Space to train it, click to add points, or drag the decision boundary. New to it? Start with Lesson, at the top right.</source>
        <translation>这是逻辑回归。按空格键开始训练；单击可添加点，也可以拖动决策边界。第一次接触？请从右上角的“课程”开始。</translation>
    </message>
    <message>
        <source>Press Space to train. Click to add points, or drag the decision boundary.</source>
        <translation>按空格键开始训练。单击可添加点，也可以拖动决策边界。</translation>
    </message>
    <message>
        <source>The accuracy: the share of the training points whose class is predicted rightly.</source>
        <translation>正确率：训练点中类别预测正确的比例。</translation>
    </message>
    <message>
        <source>That scene was changed or deleted since, so this is a new scene.</source>
        <translation>原来的场景后来已被修改或删除，所以这里作为一个新场景恢复。</translation>
    </message>
    <message>
        <source>{name} has been saved since, so the older work has no name yet.</source>
        <translation>{name} 此后又保存过，所以这份较早的内容还没有文件名。</translation>
    </message>
    <message>
        <source>Edit ▸ Bring back earlier work has more.</source>
        <translation>“编辑 ▸ 找回之前的内容”里还有更多。</translation>
    </message>
    <message>
        <source>This scene&apos;s formulas, code, texts and pictures.</source>
        <translation>本场景的公式、代码、文字和图片。</translation>
    </message>
    <message>
        <source>Formulas, texts and pictures appear here. Add them on the scene editor&apos;s Board tab.</source>
        <translation>公式、文字和图片显示在这里。请在场景编辑器的“板书”页中添加。</translation>
    </message>
    <message>
        <source>Draw each point the larger, the more wrong the model is about it.</source>
        <translation>模型对一个点错得越厉害，就把它画得越大。</translation>
    </message>
    <message>
        <source>Ring the points whose class is predicted wrongly.</source>
        <translation>圈出类别预测错了的点。</translation>
    </message>
    <message>
        <source>Write above each point how wrong the model is about it.</source>
        <translation>在每个点上方写出模型对它错得多厉害。</translation>
    </message>
    <message>
        <source>Hide what the model predicts for each “?”, for the students to guess.</source>
        <translation>不显示模型对各个“?”的预测，留给学生猜。</translation>
    </message>
    <message>
        <source>Earlier boundaries</source>
        <translation>之前的决策边界</translation>
    </message>
    <message>
        <source>Show the last few steps&apos; decision boundaries, fading.</source>
        <translation>以渐淡的方式显示前几步的决策边界。</translation>
    </message>
    <message>
        <source>Best possible boundary</source>
        <translation>最优决策边界</translation>
    </message>
    <message>
        <source>Once training has begun, show the decision boundary of the best possible weights.</source>
        <translation>训练开始后，显示最优权重的决策边界。</translation>
    </message>
    <message>
        <source>Show the weights as an arrow: across the decision boundary, towards green.</source>
        <translation>用箭头表示权重：横穿决策边界，指向绿色一侧。</translation>
    </message>
    <message>
        <source>Click to add a point. Drag a point or the decision boundary to move it, or the background to pan.</source>
        <translation>点击添加点。拖动点或决策边界可移动它们，拖动背景可平移。</translation>
    </message>
    <message>
        <source>boundary: the other features at their means</source>
        <translation>决策边界：其余特征取均值</translation>
    </message>
    <message>
        <source>test points</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>A map of how wrong the model is for any values of two weights. Click to set them.</source>
        <translation>一张地图：两个权重取各种值时，模型错得多厉害。单击可设定它们。</translation>
    </message>
    <message>
        <source>no minimum: linearly separable</source>
        <translation>线性可分：没有最低点</translation>
    </message>
    <message>
        <source>How wrong the model is at every step. Click or drag to go to a step.</source>
        <translation>每一步时模型错得多厉害。单击或拖动可转到某一步。</translation>
    </message>
    <message>
        <source>test loss {loss}</source>
        <translation>测试损失 {loss}</translation>
    </message>
    <message>
        <source>The model as one neuron: each input times its weight, added up and turned into a probability.</source>
        <translation>把模型画成一个神经元：每个输入乘以它的权重，相加，再变成概率。</translation>
    </message>
    <message>
        <source>What one point costs the model, from far on its wrong side to far on its right, by three measures.</source>
        <translation>一个点从错得很远到对得很远，各让模型付出多少代价：三种衡量方法。</translation>
    </message>
    <message>
        <source>log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>0/1 count</source>
        <translation>0/1 计数</translation>
    </message>
    <message>
        <source>How many points of each class are predicted rightly and wrongly, and the scores that follow.</source>
        <translation>每一类有多少点预测对了、多少预测错了，以及由此得出的各项评分。</translation>
    </message>
    <message>
        <source>The confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Score the points that were kept out of training, instead of those that it used.</source>
        <translation>对没有参与训练的点评分，而不是对训练用过的点。</translation>
    </message>
    <message>
        <source>always guessing {name}</source>
        <translation>总是猜{name}</translation>
    </message>
    <message>
        <source>precision for {name}</source>
        <translation>{name}的精确率</translation>
    </message>
    <message>
        <source>recall of {name}</source>
        <translation>{name}的召回率</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>{count:,} test points</source>
        <translation>测试集：{count:,} 个点</translation>
    </message>
    <message>
        <source>a sample of {points}</source>
        <translation>{points}（抽样）</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>predicted {name}</source>
        <translation>预测为{name}</translation>
    </message>
    <message>
        <source>Look along the decision boundary. Drag the handle to make the model more or less sure, or the level line to change what it predicts.</source>
        <translation>顺着决策边界看过去。拖动手柄可改变模型的把握，拖动水平线可改变它的预测。</translation>
    </message>
    <message>
        <source>The weights&apos; length is {length}</source>
        <translation>权重的长度为 {length}</translation>
    </message>
    <message>
        <source>scaled distance to boundary</source>
        <translation>到决策边界的距离（已缩放）</translation>
    </message>
    <message>
        <source>What the height shows.</source>
        <translation>纵轴显示的内容。</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>step only</source>
        <translation>仅阶跃</translation>
    </message>
    <message>
        <source>distance to boundary</source>
        <translation>到决策边界的距离</translation>
    </message>
    <message>
        <source>step function</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>With every weight at 0, all points have the same score. Train, and they part.</source>
        <translation>权重全为 0 时，所有点的得分都相同。开始训练，它们就会分开。</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>dots: observed, in groups</source>
        <translation>圆点：各组的实际值</translation>
    </message>
    <message>
        <source>Each column is centred and scaled.</source>
        <translation>每一列都已中心化并缩放。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>scaled weight</source>
        <translation>缩放后的权重</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>odds ratio</source>
        <translation>几率比</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>The weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The best fit needs both red and green points.</source>
        <translation>最优拟合需要红、绿两类点。</translation>
    </message>
    <message>
        <source>“{column}” has other values in these weights than in the data.</source>
        <translation>“{column}”在这些权重中的取值与数据中的不同。</translation>
    </message>
    <message>
        <source>{run}: {verdict}.</source>
        <translation>{run}：{verdict}。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>a change to a deleted scene</source>
        <translation>对一个已删除场景的修改</translation>
    </message>
    <message>
        <source>labels ±1</source>
        <translation>标签 ±1</translation>
    </message>
    <message>
        <source>takes the labels as −1 and 1, and no probability can reach −1</source>
        <translation>把标签当作 −1 和 1，而概率不可能达到 −1</translation>
    </message>
    <message>
        <source>Your labels are −1 and 1, where the error {p} − y needs 0 and 1.</source>
        <translation>你的标签是 −1 和 1，而误差 {p} − y 需要 0 和 1。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Batch order</source>
        <translation>批次顺序</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>学习率衰减（退火）</translation>
    </message>
    <message>
        <source>Anneal every</source>
        <translation>衰减间隔</translation>
    </message>
    <message>
        <source>Loss threshold</source>
        <translation>损失阈值</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心步数</translation>
    </message>
    <message>
        <source>Max steps</source>
        <translation>最大步数</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The share of points kept out of training, to test the result on.</source>
        <translation>不参与训练、用来检验结果的点所占的比例。</translation>
    </message>
    <message>
        <source>{name} must be a number from {low} to {high}.</source>
        <translation>{name}必须是 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>Decision threshold</source>
        <translation>判定阈值</translation>
    </message>
    <message>
        <source>{name} must be one of {choices}.</source>
        <translation>{name}必须是以下之一：{choices}。</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {low} to {high}.</source>
        <translation>{name}必须是 {low} 到 {high} 之间的整数。</translation>
    </message>
    <message>
        <source>Alpha (learning rate)</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>How long each step of training is. Too small is slow, and too large jumps past the best weights.</source>
        <translation>训练的每一步走多远。太小则慢，太大则会跨过最优的权重。</translation>
    </message>
    <message>
        <source>How many points each step of training looks at. A few make quick but noisy steps, which is called stochastic gradient descent.</source>
        <translation>训练的每一步看多少个点。点少则每步算得快，但方向不稳，这叫作随机梯度下降。</translation>
    </message>
    <message>
        <source>Whether the points for each step are drawn at random, or are the next rows of the file.</source>
        <translation>每一步所用的点是随机抽取，还是依次取文件中接下来的几行。</translation>
    </message>
    <message>
        <source>Shortens the steps as training goes on: at regular intervals their length is multiplied by this. 1 turns that off.</source>
        <translation>让步子随训练越来越小：每隔一定步数，步长就乘以这个数。设为 1 则不启用。</translation>
    </message>
    <message>
        <source>After how many steps their length is cut again.</source>
        <translation>每走多少步，就再缩短一次步长。</translation>
    </message>
    <message>
        <source>The loss measures how wrong the model is. Training stops once steps change it by less than this. 0 turns that off.</source>
        <translation>损失衡量模型错得多厉害。每步的损失变化小于此值时停止训练。设为 0 则不启用。</translation>
    </message>
    <message>
        <source>How many steps in a row must change almost nothing before training stops.</source>
        <translation>要连续多少步几乎没有变化，才停止训练。</translation>
    </message>
    <message>
        <source>Training stops after this many steps, however far it has come.</source>
        <translation>走完这么多步就停止训练，不论进展如何。</translation>
    </message>
    <message>
        <source>How the columns are shifted and stretched to a like size before training, which then needs fewer steps.</source>
        <translation>训练之前如何把各列平移、伸缩到相近的大小，这样所需的步数更少。</translation>
    </message>
    <message>
        <source>1 parts the classes by a straight line. More adds the columns&apos; powers and products up to this degree, so that it can bend.</source>
        <translation>取 1 时用直线分开两类。更大时加入各列不超过此次数的幂和乘积，直线就能弯曲。</translation>
    </message>
    <message>
        <source>Regularisation λ</source>
        <translation>正则化系数 λ</translation>
    </message>
    <message>
        <source>Keeps the weights small: with m training points, the model is charged λ/(2m) times the sum of their squares. 0 turns that off.</source>
        <translation>使权重保持较小：有 m 个训练点时，模型要额外付出 λ/(2m) 乘以权重平方和的代价。设为 0 则不启用。</translation>
    </message>
    <message>
        <source>Test fraction</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>Fixes every random choice of points, so that a run can be repeated exactly.</source>
        <translation>决定每一次随机选点的结果，使训练可以原样重现。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How each step of training is worked out. Besides the right ways, there are other models, variants and common mistakes to compare with.</source>
        <translation>训练的每一步怎么算。除了正确的方法，另有其他模型、变体和常见错误可供对比。</translation>
    </message>
    <message>
        <source>each column</source>
        <translation>逐列</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>统一</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>same settings</source>
        <translation>设置相同</translation>
    </message>
    <message>
        <source>other points</source>
        <translation>点不同</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>可分</translation>
    </message>
    <message>
        <source>Partly separable</source>
        <translation>部分可分</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Step {step:,}: {batch:,} of {all:,} points</source>
        <translation>第 {step:,} 步：{all:,} 个点中的 {batch:,} 个</translation>
    </message>
    <message>
        <source>Step 0: {all:,} points</source>
        <translation>第 0 步：{all:,} 个点</translation>
    </message>
    <message>
        <source>{title}, scaled</source>
        <translation>{title}，已缩放</translation>
    </message>
    <message>
        <source>likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>its log</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>另有 {count:,} 行</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>in data units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>it or its folder is protected, or another program is using it</source>
        <translation>该文件或其文件夹受保护，或正被其他程序使用</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>{name} was not saved: {cause}.</source>
        <translation>{name} 未能保存：{cause}。</translation>
    </message>
    <message>
        <source>{name} would be larger than the limit of 1 GB.</source>
        <translation>{name} 将超过 1 GB 的上限。</translation>
    </message>
    <message>
        <source>{name} cannot be read: {cause}.</source>
        <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
        <source>{name} is not a document or weights file of lrviz.</source>
        <translation>{name} 不是 lrviz 的文档或权重文件。</translation>
    </message>
    <message>
        <source>{name} was saved by a newer lrviz. Update to open it.</source>
        <translation>{name} 由较新版本的 lrviz 保存。请升级后再打开。</translation>
    </message>
    <message>
        <source>`{field}` does not fit the rest of the file</source>
        <translation>`{field}` 与文件的其余部分不符</translation>
    </message>
    <message>
        <source>{name} is larger than the limit of 1 GB.</source>
        <translation>{name} 超过了 1 GB 的上限。</translation>
    </message>
    <message>
        <source>{name} is damaged: {cause}.</source>
        <translation>{name} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>not {value}</source>
        <translation>非{value}</translation>
    </message>
    <message>
        <source>{name} has no column “{column}”; its columns are {columns}.</source>
        <translation>{name} 没有“{column}”列；它的列有 {columns}。</translation>
    </message>
    <message>
        <source>“{value}” cannot be both green and red.</source>
        <translation>“{value}”不能既是绿色又是红色。</translation>
    </message>
    <message>
        <source>“{column}” has no value “{value}”; its values are {values}.</source>
        <translation>“{column}”没有“{value}”这个值；它的值有 {values}。</translation>
    </message>
    <message>
        <source>Choose at least one feature.</source>
        <translation>请至少选择一个特征。</translation>
    </message>
    <message>
        <source>No row of {name} is usable in all the chosen columns.</source>
        <translation>{name} 中没有一行在所选各列上都可用。</translation>
    </message>
    <message>
        <source>{name} has no rows of data.</source>
        <translation>{name} 没有数据行。</translation>
    </message>
    <message>
        <source>{name} is neither text nor a workbook.</source>
        <translation>{name} 既不是文本，也不是工作簿。</translation>
    </message>
    <message>
        <source>{name} has lines too long for a table.</source>
        <translation>{name} 的行太长，不像是表格。</translation>
    </message>
    <message>
        <source>{name} is a folder or a device, not a file.</source>
        <translation>{name} 是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>There is no file {path}.</source>
        <translation>没有 {path} 这个文件。</translation>
    </message>
    <message>
        <source>{name} is locked with a password.</source>
        <translation>{name} 有密码保护。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not a workbook.</source>
        <translation>{name} 已损坏，或不是工作簿。</translation>
    </message>
    <message>
        <source>Line {line} has a stray or unclosed quote, or an overlong cell.</source>
        <translation>第 {line} 行有多余或未闭合的引号，或单元格过长。</translation>
    </message>
    <message>
        <source>{name} is over the limit of {limit:,} rows.</source>
        <translation>{name} 超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
        <source>{name} is a document, not a weights file.</source>
        <translation>{name} 是文档，不是权重文件。</translation>
    </message>
    <message>
        <source>Replace the points with made-up ones.</source>
        <translation>用生成的点替换现有的点。</translation>
    </message>
    <message>
        <source>Keys and formulas</source>
        <translation>按键与公式</translation>
    </message>
    <message>
        <source>Show the keys and the formulas.</source>
        <translation>显示按键和公式。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Loss chart</source>
        <translation>损失图</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Scenes</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>A real table that comes with scikit-learn.</source>
        <translation>scikit-learn 自带的真实数据表。</translation>
    </message>
    <message>
        <source>How many steps are played a second.</source>
        <translation>每秒播放多少步。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认设置</translation>
    </message>
    <message>
        <source>Settings that come near the best fit on most data.</source>
        <translation>在多数数据上都能接近最优拟合的设置。</translation>
    </message>
    <message>
        <source>The article&apos;s recipe</source>
        <translation>文章中的做法</translation>
    </message>
    <message>
        <source>Show small losses as clearly as large ones.</source>
        <translation>让小的损失和大的一样看得清楚。</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>窗口的配色。</translation>
    </message>
    <message>
        <source>The language of the window and the lesson.</source>
        <translation>窗口和课程的语言。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a document, a table or weights.</source>
        <translation>打开文档、表格或权重。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save points, settings, runs and scenes.</source>
        <translation>保存点、设置、训练过程和场景。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the document under another name.</source>
        <translation>用另一个名称保存文档。</translation>
    </message>
    <message>
        <source>Save the weights…</source>
        <translation>保存权重…</translation>
    </message>
    <message>
        <source>Save the weights on screen as JSON.</source>
        <translation>把屏幕上的权重保存为 JSON。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation>载入权重…</translation>
    </message>
    <message>
        <source>Draw saved weights, and train on from them.</source>
        <translation>画出保存过的权重，并从它们继续训练。</translation>
    </message>
    <message>
        <source>Export the points…</source>
        <translation>导出点…</translation>
    </message>
    <message>
        <source>Save the points as CSV.</source>
        <translation>把点保存为 CSV。</translation>
    </message>
    <message>
        <source>Export the trace…</source>
        <translation>导出训练记录…</translation>
    </message>
    <message>
        <source>Save every step&apos;s weights, loss and batch as CSV.</source>
        <translation>把每一步的权重、损失和批次保存为 CSV。</translation>
    </message>
    <message>
        <source>Copy a picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save the run as a GIF…</source>
        <translation>把训练过程保存为 GIF…</translation>
    </message>
    <message>
        <source>An animation of the canvas and the loss.</source>
        <translation>画布和损失的动画。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Close the window.</source>
        <translation>关闭窗口。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last change.</source>
        <translation>撤销上一次更改。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Make the change again.</source>
        <translation>再做一次刚撤销的更改。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Clicks add red points, of class 0.</source>
        <translation>单击添加红点，类别为 0。</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Clicks add green points, of class 1.</source>
        <translation>单击添加绿点，类别为 1。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Hold and drag to add many points of the chosen class.</source>
        <translation>按住并拖动，添加许多所选类别的点。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Drop unlabelled points for the model to classify.</source>
        <translation>放下没有标签的点，让模型来分类。</translation>
    </message>
    <message>
        <source>Empty canvas</source>
        <translation>清空画布</translation>
    </message>
    <message>
        <source>Remove all the points, and set the weights to zero.</source>
        <translation>删除所有点，并把权重设为零。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Shapes and samples</source>
        <translation>形状与示例</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Take cells that were copied from a spreadsheet.</source>
        <translation>使用从电子表格复制的单元格。</translation>
    </message>
    <message>
        <source>Pick the columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Use other columns of the last table, or swap its classes.</source>
        <translation>改用上一个表格的其他列，或交换它的两个类别。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train or pause. After a finished run, start again.</source>
        <translation>训练或暂停。训练结束后则重新开始。</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Take one step.</source>
        <translation>走一步。</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Show the step before.</source>
        <translation>显示上一步。</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Show step 0.</source>
        <translation>显示第 0 步。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finish the run at once.</source>
        <translation>立即完成训练。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Start from random weights.</source>
        <translation>从随机的权重开始。</translation>
    </message>
    <message>
        <source>Zero weights</source>
        <translation>权重归零</translation>
    </message>
    <message>
        <source>Start from weights of zero.</source>
        <translation>从全为零的权重开始。</translation>
    </message>
    <message>
        <source>Follow the advice</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Make the suggested change, and train again.</source>
        <translation>按建议更改，并重新训练。</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定本次</translation>
    </message>
    <message>
        <source>Keep this run on the charts, to compare the next one with.</source>
        <translation>把这次训练留在图上，以便与下一次比较。</translation>
    </message>
    <message>
        <source>Remove the pinned runs</source>
        <translation>移除固定的训练</translation>
    </message>
    <message>
        <source>Take the pinned runs off the charts.</source>
        <translation>把固定的训练从图上移除。</translation>
    </message>
    <message>
        <source>Fit to view</source>
        <translation>适合视图</translation>
    </message>
    <message>
        <source>Show all the points.</source>
        <translation>显示所有的点。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Look closer. The wheel does it too.</source>
        <translation>看得更近些。也可以用滚轮。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Look from further away.</source>
        <translation>看得更远些。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Go back to the window.</source>
        <translation>回到窗口。</translation>
    </message>
    <message>
        <source>Add as a scene…</source>
        <translation>添加为场景…</translation>
    </message>
    <message>
        <source>Store what is on screen as a new scene.</source>
        <translation>把屏幕上的内容存为新场景。</translation>
    </message>
    <message>
        <source>Update this scene</source>
        <translation>更新本场景</translation>
    </message>
    <message>
        <source>Store what is on screen in place of this scene.</source>
        <translation>用屏幕上的内容替换本场景。</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Swap this scene with the one before.</source>
        <translation>与上一个场景交换位置。</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Swap this scene with the next.</source>
        <translation>与下一个场景交换位置。</translation>
    </message>
    <message>
        <source>Delete this scene</source>
        <translation>删除本场景</translation>
    </message>
    <message>
        <source>Take this scene out of the document.</source>
        <translation>从文档中删除本场景。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Save the weights</source>
        <translation>保存权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Export the points</source>
        <translation>导出点</translation>
    </message>
    <message>
        <source>Export the trace</source>
        <translation>导出训练记录</translation>
    </message>
    <message>
        <source>Save the run as a GIF</source>
        <translation>把训练过程保存为 GIF</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>载入权重</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Documents, tables and weights</source>
        <translation>文档、表格和权重</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>There is no table on the clipboard. Copy some cells first.</source>
        <translation>剪贴板上没有表格。请先复制一些单元格。</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Save the document</source>
        <translation>保存文档</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Make points, or take a real table.</source>
        <translation>生成点，或使用真实的数据表。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Change this lesson&apos;s scenes.</source>
        <translation>修改本课程的场景。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the settings that are needed less often.</source>
        <translation>显示不常用的设置。</translation>
    </message>
    <message>
        <source>Set all the settings at once.</source>
        <translation>一次设定所有设置。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>step {step:,} / {last:,}</source>
        <translation>第 {step:,} / {last:,} 步</translation>
    </message>
    <message>
        <source>Paused. Space goes on, and ← and → move one step.</source>
        <translation>已暂停。按空格键继续，按 ← 和 → 移动一步。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Go to any step of the run.</source>
        <translation>转到训练中的任意一步。</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>正确率 {share}</translation>
    </message>
    <message>
        <source>Press Space to train again with this change.</source>
        <translation>按空格键，用这项更改重新训练。</translation>
    </message>
    <message>
        <source>Pace: {pace}</source>
        <translation>速度：{pace}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A weight must be a number, such as 0.5 or 1e-3.</source>
        <translation>权重必须是数字，例如 0.5 或 1e-3。</translation>
    </message>
    <message>
        <source>Something went wrong inside lrviz ({error}). Your work is still here. The details are in {path}.</source>
        <translation>lrviz 内部出了问题（{error}）。你的工作还在。详情见 {path}。</translation>
    </message>
    <message>
        <source>The setting to vary.</source>
        <translation>要改变的设置。</translation>
    </message>
    <message>
        <source>Value {number}</source>
        <translation>取值 {number}</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The shape of the points.</source>
        <translation>点的分布形状。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>annealing</source>
        <translation>学习率衰减</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>step t uses α · factor^⌊(t − 1) / every⌋</source>
        <translation>第 t 步使用 α · 系数^⌊(t − 1) / 间隔⌋</translation>
    </message>
    <message>
        <source>|ΔJ| &lt; loss threshold, patience times in a row</source>
        <translation>连续“耐心步数”次 |ΔJ| &lt; 损失阈值</translation>
    </message>
    <message>
        <source>click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>add a point of the chosen class</source>
        <translation>添加一个所选类别的点</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Pick the columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>all the others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Green (1)</source>
        <translation>绿色（1）</translation>
    </message>
    <message>
        <source>Red (0)</source>
        <translation>红色（0）</translation>
    </message>
    <message>
        <source>Your work has not been saved. Save it first?</source>
        <translation>你的工作尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Moves all the points by this much along both axes.</source>
        <translation>把所有点沿两条坐标轴都平移这么多。</translation>
    </message>
    <message>
        <source>in the equation</source>
        <translation>方程中的值</translation>
    </message>
    <message>
        <source>their products are scaled again</source>
        <translation>它们的乘积会再次缩放</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>{count} a second</source>
        <translation>每秒 {count} 步</translation>
    </message>
    <message>
        <source>lrviz did not close properly last time. This is your unsaved work.</source>
        <translation>lrviz 上次没有正常关闭。这是你未保存的工作。</translation>
    </message>
    <message>
        <source>You leave the sigmoid out: your error is z − y, where it should be σ(z) − y.</source>
        <translation>你漏掉了 sigmoid：你的误差是 z − y，应为 σ(z) − y。</translation>
    </message>
    <message>
        <source>You round the probability to 0 or 1, as a perceptron does: the error should be σ(z) − y.</source>
        <translation>你像感知机那样把概率取整为 0 或 1：误差应为 σ(z) − y。</translation>
    </message>
    <message>
        <source>Each step is {batch:,} times too long: you sum over the points where you should take their mean.</source>
        <translation>每一步都是应有长度的 {batch:,} 倍：你对各点求了和，而应取平均。</translation>
    </message>
    <message>
        <source>Each step goes uphill: you add α times the gradient where you should subtract it.</source>
        <translation>每一步都在上坡：你加上了 α 乘梯度，而应减去它。</translation>
    </message>
    <message>
        <source>Your sigmoid lacks its minus sign: it is 1/(1 + e^z), where it should be 1/(1 + e^−z).</source>
        <translation>你的 sigmoid 少了负号：写成了 1/(1 + e^z)，应为 1/(1 + e^−z)。</translation>
    </message>
    <message>
        <source>Your sigmoid lacks its exponential: it is 1/(1 + z), where it should be 1/(1 + e^−z).</source>
        <translation>你的 sigmoid 少了指数：写成了 1/(1 + z)，应为 1/(1 + e^−z)。</translation>
    </message>
    <message>
        <source>You change the weights one by one, so each sees those already changed: work out the whole gradient first.</source>
        <translation>你逐个修改权重，后面的用到了已改过的值：请先算出整个梯度。</translation>
    </message>
    <message>
        <source>All your weights move by the same amount: you sum the gradient to one number, where each weight should get its own entry.</source>
        <translation>你的各个权重变化量都相同：你把梯度加成了一个数，而每个权重应有自己的分量。</translation>
    </message>
    <message>
        <source>Its direction is {angle}° off and its length is {ratio} times the right one: weight {place} of the row is {yours}, where it should be {right}. No known mistake explains that.</source>
        <translation>它的方向偏了 {angle}°，长度是正确值的 {ratio} 倍：这一行的第 {place} 个权重是 {yours}，应为 {right}。已知的错误都无法解释这一点。</translation>
    </message>
    <message>
        <source>Its weights are not all numbers: look for an overflow or a division by zero.</source>
        <translation>它的权重不全是数：请检查是否溢出或除以零。</translation>
    </message>
    <message>
        <source>The weights do not move. If you change them in place, record a copy each time.</source>
        <translation>权重没有变化。如果你是原地修改权重，请每次记录一份副本。</translation>
    </message>
    <message>
        <source>All {count:,} steps are right.</source>
        <translation>全部 {count:,} 步都正确。</translation>
    </message>
    <message>
        <source>Step {step:,} is the first wrong one.</source>
        <translation>第 {step:,} 步是第一个出错的。</translation>
    </message>
    <message>
        <source>The step is right.</source>
        <translation>这一步正确。</translation>
    </message>
    <message>
        <source>These digits would also fit: {rules}.</source>
        <translation>这些数字也符合：{rules}。</translation>
    </message>
    <message>
        <source>The first row must be the start, but it holds the weights after step 1.</source>
        <translation>第一行必须是起点，但它是第 1 步之后的权重。</translation>
    </message>
    <message>
        <source>On these points and with this alpha, some mistakes take the same step as right code does. Add points that differ, or raise alpha.</source>
        <translation>在这些点和这个学习率下，有些错误会走出与正确代码相同的一步。请添加不同的点，或提高学习率。</translation>
    </message>
    <message>
        <source>The best fit is unknown.</source>
        <translation>最优拟合未知。</translation>
    </message>
    <message>
        <source>The points are separable, so no weight has a finite best.</source>
        <translation>这些点可分，所以没有哪个权重有有限的最优值。</translation>
    </message>
    <message>
        <source>This weight has no finite best: the further it goes, the better it fits.</source>
        <translation>这个权重没有有限的最优值：它走得越远，拟合得越好。</translation>
    </message>
    <message>
        <source>This term is a copy or a mix of others, so its own effect cannot be told.</source>
        <translation>这一项是其他项的副本或组合，无法分辨它自己的作用。</translation>
    </message>
    <message>
        <source>The standard error is too large or too small to compute.</source>
        <translation>标准误太大或太小，无法计算。</translation>
    </message>
    <message>
        <source>Each small batch pulls its own way, so the weights do not settle.</source>
        <translation>每个小批量拉的方向各不相同，权重停不下来。</translation>
    </message>
    <message>
        <source>Close to best</source>
        <translation>接近最优</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, yet this run got there all the same.</source>
        <translation>规则“{rule}”{difference}，但这次仍然到达了最优。</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, and it left the loss at {loss}, where the best is {best}.</source>
        <translation>规则“{rule}”{difference}，使损失停在 {loss}，而最优是 {best}。</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, and it made the numbers overflow.</source>
        <translation>规则“{rule}”{difference}，使数值溢出。</translation>
    </message>
    <message>
        <source>descends the squared error, which is nearly flat where a point is confidently wrong</source>
        <translation>对平方误差做下降，而它在点错得很自信之处几乎是平的</translation>
    </message>
    <message>
        <source>fits the score itself to 0 and 1, as a least-squares line does</source>
        <translation>像最小二乘直线那样，直接用得分去拟合 0 和 1</translation>
    </message>
    <message>
        <source>learns only from points on the wrong side, however near the rest are</source>
        <translation>只从错误一侧的点学习，不管其余的点离得多近</translation>
    </message>
    <message>
        <source>never moves the bias</source>
        <translation>从不改变偏置</translation>
    </message>
    <message>
        <source>sums over the batch without dividing by its size, which lengthens each step</source>
        <translation>对整批求和而不除以批大小，每一步因此变长</translation>
    </message>
    <message>
        <source>adds the gradient instead of subtracting it, which leads uphill</source>
        <translation>加上梯度而不是减去，于是走上坡路</translation>
    </message>
    <message>
        <source>takes the probability of red for that of green</source>
        <translation>把红色的概率当成了绿色的概率</translation>
    </message>
    <message>
        <source>uses 1/(1 + z) for the sigmoid, which is no probability</source>
        <translation>用 1/(1 + z) 作 sigmoid，而它不是概率</translation>
    </message>
    <message>
        <source>works out each weight&apos;s step from the weights already changed</source>
        <translation>用已改过的权重来算每个权重的步子</translation>
    </message>
    <message>
        <source>sums the gradient to one number, which moves all the weights alike</source>
        <translation>把梯度加成一个数，所有权重因此同样移动</translation>
    </message>
    <message>
        <source>The rows are sorted by class, so batches in file order pull one way and then the other.</source>
        <translation>各行按类别排了序，所以按文件顺序取的批次先往一边拉，再往另一边拉。</translation>
    </message>
    <message>
        <source>Newton&apos;s method overshot: far from the best fit the loss hardly curves, so a step that divides by the curvature is much too long.</source>
        <translation>牛顿法冲过头了：远离最优解时损失几乎不弯曲，除以曲率得到的一步就太长了。</translation>
    </message>
    <message>
        <source>At these weights the probabilities are 0 or 1, so the loss has no curvature for Newton&apos;s method to go by.</source>
        <translation>在这组权重下概率都是 0 或 1，损失没有曲率，牛顿法无从下手。</translation>
    </message>
    <message>
        <source>The columns differ in scale or sit off centre, which leaves the Hessian too few digits.</source>
        <translation>各列量级悬殊或偏离中心，海森矩阵的有效数字不够了。</translation>
    </message>
    <message>
        <source>The loss threshold stopped the run at step {step}, {gap} short.</source>
        <translation>损失阈值让训练停在了第 {step} 步，还差 {gap}。</translation>
    </message>
    <message>
        <source>The loss has risen to {loss}.</source>
        <translation>损失升到了 {loss}。</translation>
    </message>
    <message>
        <source>After step {step} the numbers overflow.</source>
        <translation>第 {step} 步之后数值溢出。</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, and it ended a little off the best fit.</source>
        <translation>规则“{rule}”{difference}，结果略微偏离最优拟合。</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, and it drove the loss up to {loss}.</source>
        <translation>规则“{rule}”{difference}，使损失升到了 {loss}。</translation>
    </message>
    <message>
        <source>The rule “{rule}” {difference}, so it may have missed the best fit.</source>
        <translation>规则“{rule}”{difference}，所以可能没有到达最优拟合。</translation>
    </message>
    <message>
        <source>λ too large</source>
        <translation>λ 过大</translation>
    </message>
    <message>
        <source>Try starting from zero weights.</source>
        <translation>试试从零权重开始。</translation>
    </message>
    <message>
        <source>Step {step:,} of {file}</source>
        <translation>{file} 的第 {step:,} 步</translation>
    </message>
    <message>
        <source>Only the weights are known. The rows show each point&apos;s loss at them.</source>
        <translation>只知道权重。上面各行是每个点在这组权重下的损失。</translation>
    </message>
    <message>
        <source>the formula&apos;s font has no {sign}</source>
        <translation>公式字体里没有 {sign}</translation>
    </message>
    <message>
        <source>{command} is not supported</source>
        <translation>不支持 {command}</translation>
    </message>
    <message>
        <source>{sign} is missing</source>
        <translation>缺少 {sign}</translation>
    </message>
    <message>
        <source>it has more than {most:,} characters</source>
        <translation>超过了 {most:,} 个字符</translation>
    </message>
    <message>
        <source>each \left needs its \right</source>
        <translation>每个 \left 都要有对应的 \right</translation>
    </message>
    <message>
        <source>% starts a comment in LaTeX, so write \% for a percent sign</source>
        <translation>% 在 LaTeX 中表示注释，百分号请写成 \%</translation>
    </message>
    <message>
        <source>{sign} may only stand round the whole formula; put words in \text</source>
        <translation>{sign} 只能包住整个公式；文字请放在 \text 中</translation>
    </message>
    <message>
        <source>a space of {width} is too wide</source>
        <translation>{width} 的空白太宽</translation>
    </message>
    <message>
        <source>it is nested more than {most} levels deep</source>
        <translation>嵌套超过了 {most} 层</translation>
    </message>
    <message>
        <source>{name} is not one of the scene&apos;s numbers</source>
        <translation>{name} 不是场景中的数值</translation>
    </message>
    <message>
        <source>&amp; belongs in an environment such as aligned or cases</source>
        <translation>&amp; 只能用在 aligned、cases 等环境中</translation>
    </message>
    <message>
        <source>among words, put {command} between $ and $</source>
        <translation>在文字中，请把 {command} 写在两个 $ 之间</translation>
    </message>
    <message>
        <source>the bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>the loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>the number of training points</source>
        <translation>训练点的个数</translation>
    </message>
    <message>
        <source>its class</source>
        <translation>它的类别</translation>
    </message>
    <message>
        <source>its score</source>
        <translation>它的得分</translation>
    </message>
    <message>
        <source>its probability of green</source>
        <translation>它为绿色的概率</translation>
    </message>
    <message>
        <source>its odds</source>
        <translation>它的几率</translation>
    </message>
    <message>
        <source>its probability of its own class</source>
        <translation>它属于自己类别的概率</translation>
    </message>
    <message>
        <source>its own loss</source>
        <translation>它自己的损失</translation>
    </message>
    <message>
        <source>it is too long for how deeply it is nested, so split it up</source>
        <translation>公式太长且嵌套太深，请拆成几行</translation>
    </message>
    <message>
        <source>λ never acts on the bias.</source>
        <translation>λ 不作用于偏置。</translation>
    </message>
    <message>
        <source>H is singular, so d is the least-squares solution.</source>
        <translation>H 是奇异的，所以 d 取最小二乘解。</translation>
    </message>
    <message>
        <source>H is left out, as it has more than {most} columns.</source>
        <translation>H 超过 {most} 列，不再列出。</translation>
    </message>
    <message>
        <source>{column} = {value}, against {first},</source>
        <translation>{column} 为 {value} 时与 {first} 相比</translation>
    </message>
    <message>
        <source>every column is at its mean</source>
        <translation>每一列都取均值</translation>
    </message>
    <message>
        <source>“{value}”</source>
        <translation>“{value}”</translation>
    </message>
    <message>
        <source>Each further unit of {column}</source>
        <translation>{column} 每增加一个单位</translation>
    </message>
    <message>
        <source>Each rise of {step} in {column}</source>
        <translation>{column} 每增加 {step}</translation>
    </message>
    <message>
        <source>every text column has its first value</source>
        <translation>每个文本列都取第一个值</translation>
    </message>
    <message>
        <source>every number is 0</source>
        <translation>每个数值都为 0</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>it has more than {most} megapixels</source>
        <translation>像素数超过 {most} 百万</translation>
    </message>
    <message>
        <source>it is larger than {most} MB</source>
        <translation>大小超过 {most} MB</translation>
    </message>
    <message>
        <source>at {width} × {height} pixels it is too thin to be seen</source>
        <translation>尺寸为 {width} × {height} 像素，太细，无法看清</translation>
    </message>
    <message>
        <source>{name} was not added: {reason}.</source>
        <translation>未能添加 {name}：{reason}。</translation>
    </message>
    <message>
        <source>it is not in one of the formats PNG, JPEG, GIF, WebP, BMP and TIFF</source>
        <translation>格式不是 PNG、JPEG、GIF、WebP、BMP 或 TIFF</translation>
    </message>
    <message>
        <source>it has an unknown field `{key}`</source>
        <translation>含有未知的字段 `{key}`</translation>
    </message>
    <message>
        <source>{name} should have a row of {count} weights for each step, the start first, with the bias first or last. {fault}</source>
        <translation>{name} 应当每步一行，每行 {count} 个权重，第一行是起点，偏置在最前或最后。{fault}</translation>
    </message>
    <message>
        <source>It has {rows:,} rows of {found:,}.</source>
        <translation>它有 {rows:,} 行，每行 {found:,} 个。</translation>
    </message>
    <message>
        <source>Line {line:,} has “{cell}”, which is no number.</source>
        <translation>第 {line:,} 行的“{cell}”不是数。</translation>
    </message>
    <message>
        <source>It has fewer than two rows of numbers.</source>
        <translation>它的数字不足两行。</translation>
    </message>
    <message>
        <source>Each step forgets all the weights but the bias: look for “{w} =- …” where “{w} -= …” was meant, or regularisation that is far too strong.</source>
        <translation>每一步都丢掉了偏置以外的所有权重：请检查是否把“{w} -= …”写成了“{w} =- …”，或正则化是否过强。</translation>
    </message>
    <message>
        <source>Its first row lacks a number.</source>
        <translation>它的第一行缺少一个数。</translation>
    </message>
    <message>
        <source>Line {line:,} has {cells} cells, and the first row {width}.</source>
        <translation>第 {line:,} 行有 {cells} 格，而第一行有 {width} 格。</translation>
    </message>
    <message>
        <source>A lab is plain text to hand out, so it holds at most {most:,} points and {numbers:,} numbers. This one would have {rows:,} points and {cells:,} numbers.</source>
        <translation>实验是供分发的纯文本，最多容纳 {most:,} 个点、{numbers:,} 个数。这个实验将有 {rows:,} 个点、{cells:,} 个数。</translation>
    </message>
    <message>
        <source>{name} is not an empty folder, and may hold someone&apos;s work. Choose a new one.</source>
        <translation>{name} 不是空文件夹，里面可能有别人的成果。请选一个新的。</translation>
    </message>
    <message>
        <source>{reason} What it holds would be lost.</source>
        <translation>{reason}其中的内容将会丢失。</translation>
    </message>
    <message>
        <source>{name} is not a document that this lrviz can open.</source>
        <translation>{name} 不是此版本 lrviz 能打开的文档。</translation>
    </message>
    <message>
        <source>{name} is not a weights file that this lrviz can open.</source>
        <translation>{name} 不是此版本 lrviz 能打开的权重文件。</translation>
    </message>
    <message>
        <source>{name} is not a trace.</source>
        <translation>{name} 不是训练记录。</translation>
    </message>
    <message>
        <source>{name} is not an earlier export of these points.</source>
        <translation>{name} 不是这些点先前导出的文件。</translation>
    </message>
    <message>
        <source>{name} is not a picture of this kind.</source>
        <translation>{name} 不是这种格式的图片。</translation>
    </message>
    <message>
        <source>{total:,} lines: {header}, {used:,} used, {skipped:,} skipped</source>
        <translation>共 {total:,} 行：{header}，使用 {used:,} 行，跳过 {skipped:,} 行</translation>
    </message>
    <message>
        <source>, {count:,} passed over</source>
        <translation>，略去非数据行 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} {why}</source>
        <translation>{count:,} 行{why}</translation>
    </message>
    <message>
        <source>“{column}” is chosen twice, as {first} and as {second}.</source>
        <translation>“{column}”被选了两次：{first}和{second}。</translation>
    </message>
    <message>
        <source>“{column}” holds no usable numbers (line {line} has “{cell}”).</source>
        <translation>“{column}”没有可用的数（第 {line} 行是“{cell}”）。</translation>
    </message>
    <message>
        <source>In “{column}”, does {cell} (line {line}) have a decimal or thousands mark?</source>
        <translation>“{column}”中 {cell}（第 {line} 行）里的符号是小数点，还是千位分隔符？</translation>
    </message>
    <message>
        <source>Choose a column as the label.</source>
        <translation>请选一列作为标签。</translation>
    </message>
    <message>
        <source>Rub out points, with or without a class.</source>
        <translation>擦掉点，不论它有没有类别。</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>新建课程…</translation>
    </message>
    <message>
        <source>Begin a lesson of your own with its title.</source>
        <translation>从标题页开始编写自己的课程。</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Leave the lesson for an empty canvas.</source>
        <translation>离开课程，回到空白画布。</translation>
    </message>
    <message>
        <source>Open the built-in lesson, which explains logistic regression from the start.</source>
        <translation>打开内置课程：从头讲解逻辑回归。</translation>
    </message>
    <message>
        <source>Judge a table of your own weights, a row for each step, and put your run on screen.</source>
        <translation>检查你自己的权重表（每步一行），并在屏幕上显示你的训练。</translation>
    </message>
    <message>
        <source>A lab teaches gradient descent, so it will not use Newton&apos;s method.</source>
        <translation>实验练习的是梯度下降，所以不会使用牛顿法。</translation>
    </message>
    <message>
        <source>The scene changed meanwhile. Check your steps again.</source>
        <translation>场景在此期间变了。请重新检查你的步骤。</translation>
    </message>
    <message>
        <source>Full screen, in large type. A second screen shows it, and this one keeps your notes.</source>
        <translation>全屏大字显示。有第二块屏幕时在那里演示，本屏幕保留备注。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close the topmost thing</source>
        <translation>关闭最上层的内容</translation>
    </message>
    <message>
        <source>End the blank screen, put the pen down or close a message. Then stop presenting.</source>
        <translation>依次结束黑屏、关闭消息、放下画笔，最后停止演示。</translation>
    </message>
    <message>
        <source>Show the scene&apos;s notes, or fold them away.</source>
        <translation>显示或收起本场景的备注。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Columns as they are, steps that shrink fast and a hasty stop: it often ends too soon.</source>
        <translation>各列保持原样，步长缩得快，停得急：常常过早结束。</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>随机权重</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Take the steps by stochastic gradient descent again.</source>
        <translation>改回用随机梯度下降来训练。</translation>
    </message>
    <message>
        <source>Back to lrviz&apos;s run</source>
        <translation>回到 lrviz 的训练</translation>
    </message>
    <message>
        <source>Leave the checked steps, which stay pinned if there is room, for the run that was on screen.</source>
        <translation>回到原先屏幕上的训练；若还有空位，检查过的步骤会固定在图上。</translation>
    </message>
    <message>
        <source>Go to any scene, or move, hide, copy and delete scenes.</source>
        <translation>转到任一场景，或移动、隐藏、复制和删除场景。</translation>
    </message>
    <message>
        <source>Add a scene with only a board…</source>
        <translation>添加只有板书的场景…</translation>
    </message>
    <message>
        <source>Write a title, an agenda or a question, to come after this scene.</source>
        <translation>在本场景之后写一页标题、提纲或问题。</translation>
    </message>
    <message>
        <source>Copy this scene</source>
        <translation>复制本场景</translation>
    </message>
    <message>
        <source>Copy it, to paste into this lesson or another.</source>
        <translation>复制后可粘贴到本课程或其他课程中。</translation>
    </message>
    <message>
        <source>Paste scenes</source>
        <translation>粘贴场景</translation>
    </message>
    <message>
        <source>Put the copied scenes after this one.</source>
        <translation>把复制的场景放在本场景之后。</translation>
    </message>
    <message>
        <source>Every scene is hidden, so there is nothing to export.</source>
        <translation>所有场景都已隐藏，没有可导出的内容。</translation>
    </message>
    <message>
        <source>The symbols for the weights, the bias and the probability. No number changes.</source>
        <translation>权重、偏置和概率所用的符号。任何数值都不变。</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>{p} = {value}, so the predicted class is {name}.</source>
        <translation>{p} = {value}，所以预测为{name}。</translation>
    </message>
    <message>
        <source>Of {file}, lrviz has only the weights.</source>
        <translation>lrviz 只知道 {file} 中的权重。</translation>
    </message>
    <message>
        <source>{rule} has no use for this.</source>
        <translation>{rule}用不到这一项。</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>In the data&apos;s own units. Type a number to move the decision boundary by hand.</source>
        <translation>使用数据的原始单位。输入数字即可手动移动决策边界。</translation>
    </message>
    <message>
        <source>A picture can also be pasted or dropped here.</source>
        <translation>也可以把图片粘贴或拖放到这里。</translation>
    </message>
    <message>
        <source>A symbol that follows the notation.</source>
        <translation>随所选记号变化的符号。</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>从剪贴板</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Add a text</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Add a title, a question or a list.</source>
        <translation>添加标题、问题或列表。</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Insert a symbol</source>
        <translation>插入符号</translation>
    </message>
    <message>
        <source>That is no picture, and lrviz fetches none from an address. Copy the picture itself, or save it as a file.</source>
        <translation>这不是图片，lrviz 也不会从网址获取图片。请复制图片本身，或先把它保存为文件。</translation>
    </message>
    <message>
        <source>A board holds at most {count} pictures.</source>
        <translation>一块板书最多可放 {count} 张图片。</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Words, **bold** and $x^2$. Start a line with -, 1. or A) for a list.</source>
        <translation>文字、**粗体**和 $x^2$。以 -、1. 或 A) 开头的行是列表项。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>A formula in LaTeX, code, a text or a picture.</source>
        <translation>LaTeX 公式、代码、文字或图片。</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Choose a picture&apos;s file. A picture can also be pasted or dropped here.</source>
        <translation>选择图片文件。也可以把图片粘贴或拖放到这里。</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>换一张…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a caption that says what it shows</source>
        <translation>说明图片内容的图注</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>predicted green where {p} ≥ the decision threshold</source>
        <translation>{p} ≥ 判定阈值时预测为绿色</translation>
    </message>
    <message>
        <source>decision boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>where {p} equals that threshold</source>
        <translation>{p} 恰好等于该阈值的地方</translation>
    </message>
    <message>
        <source>With λ = 0, the lowest J is the maximum likelihood.</source>
        <translation>λ = 0 时，使 J 最小就是极大似然估计。</translation>
    </message>
    <message>
        <source>gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>On a random batch, this is stochastic gradient descent.</source>
        <translation>批次随机抽取时，这就是随机梯度下降。</translation>
    </message>
    <message>
        <source>Hessian</source>
        <translation>海森矩阵</translation>
    </message>
    <message>
        <source>It takes all the points, has no α, and stops at the first small |ΔJ|.</source>
        <translation>它每步用全部点，没有 α，|ΔJ| 一低于阈值就停止。</translation>
    </message>
    <message>
        <source>move a point, the decision boundary or its handles</source>
        <translation>移动点、决策边界或它的手柄</translation>
    </message>
    <message>
        <source>The picture was not added: {reason}.</source>
        <translation>未能添加图片：{reason}。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>How long you plan to spend on this scene. The list of scenes adds these up.</source>
        <translation>计划在本场景上花的时间。场景列表会把它们加起来。</translation>
    </message>
    <message>
        <source>The answer. It takes the caption&apos;s place at the scene&apos;s last press.</source>
        <translation>答案。在本场景按最后一下时，它会取代说明文字。</translation>
    </message>
    <message>
        <source>For you alone. The class never sees them.</source>
        <translation>只给你自己看，学生看不到。</translation>
    </message>
    <message>
        <source>Hidden: the clicker and the exports pass it over</source>
        <translation>隐藏：翻页和导出时跳过本场景</translation>
    </message>
    <message>
        <source>Only the board</source>
        <translation>只显示板书</translation>
    </message>
    <message>
        <source>The board fills the screen, as for a title or a question.</source>
        <translation>板书占满屏幕，适合标题页或提问。</translation>
    </message>
    <message>
        <source>{count:,} selected</source>
        <translation>已选 {count:,} 个</translation>
    </message>
    <message>
        <source>Go to this scene</source>
        <translation>转到此场景</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>1 scene</source>
        <translation>1 个场景</translation>
    </message>
    <message>
        <source>{count:,} scenes</source>
        <translation>{count:,} 个场景</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Click to select more. Drag to move. Double-click to go there.</source>
        <translation>单击继续选择，拖动调整位置，双击前往。</translation>
    </message>
    <message>
        <source>Click a scene to go there. Tick boxes to select. Drag to move.</source>
        <translation>单击场景前往，勾选方框选择，拖动调整位置。</translation>
    </message>
    <message>
        <source>{count:,} hidden</source>
        <translation>另有 {count:,} 个已隐藏</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} 分钟</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <translation>无标题场景</translation>
    </message>
    <message>
        <source>Planned: {so_far} of {whole} min,
by the end of this scene</source>
        <translation>计划到本场景结束用 {so_far} 分钟，
全课共 {whole} 分钟</translation>
    </message>
    <message>
        <source>The next press finishes the run</source>
        <translation>再按一下：完成训练</translation>
    </message>
    <message>
        <source>The next press shows this line</source>
        <translation>再按一下：显示这一行</translation>
    </message>
    <message>
        <source>The next press plays the run</source>
        <translation>再按一下：开始训练</translation>
    </message>
    <message>
        <source>The next press shows the answer</source>
        <translation>再按一下：揭晓答案</translation>
    </message>
    <message>
        <source>The next press goes to the next scene</source>
        <translation>再按一下：进入下一场景</translation>
    </message>
    <message>
        <source>There is nothing more to show</source>
        <translation>没有更多内容了</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重新计时</translation>
    </message>
    <message>
        <source>Count the time from now.</source>
        <translation>从现在开始计时。</translation>
    </message>
    <message>
        <source>{time} used</source>
        <translation>已用 {time}</translation>
    </message>
    <message>
        <source>The next press ends the blank screen</source>
        <translation>再按一下：结束黑屏</translation>
    </message>
    <message>
        <source>This is the last scene</source>
        <translation>这是最后一个场景</translation>
    </message>
    <message>
        <source>These are lrviz&apos;s settings, not your program&apos;s. A change goes back to its run.</source>
        <translation>这些是 lrviz 的设置，不是你的程序的。一改就会回到 lrviz 的训练。</translation>
    </message>
    <message>
        <source>Space plays your steps. An edit goes back to lrviz&apos;s run.</source>
        <translation>按空格播放你的步骤；一编辑就会回到 lrviz 的训练。</translation>
    </message>
    <message>
        <source>Copied. Paste into any lesson, here or in another window.</source>
        <translation>已复制。可粘贴到本窗口或其他窗口的任一课程中。</translation>
    </message>
    <message>
        <source>Copied as stored, without the change that is on screen.</source>
        <translation>已按保存的样子复制，不含屏幕上的修改。</translation>
    </message>
    <message>
        <source>There are no scenes on the clipboard. Copy some from the list first.</source>
        <translation>剪贴板上没有场景。请先在场景列表中复制。</translation>
    </message>
    <message>
        <source>The lesson changed meanwhile, so nothing was pasted.</source>
        <translation>课程已经改变，所以没有粘贴。</translation>
    </message>
    <message>
        <source>Pasted 1 scene.</source>
        <translation>已粘贴 1 个场景。</translation>
    </message>
    <message>
        <source>Pasted {count:,} scenes. This is the last.</source>
        <translation>已粘贴 {count:,} 个场景，这是其中最后一个。</translation>
    </message>
    <message>
        <source>steepest way down</source>
        <translation>最陡下降方向</translation>
    </message>
    <message>
        <source>{run} (to step {step:,})</source>
        <translation>{run}（到第 {step:,} 步）</translation>
    </message>
    <message>
        <source>This step&apos;s arithmetic: the points that it used, and how it changed each weight.</source>
        <translation>这一步的运算：用了哪些点，每个权重怎样改变。</translation>
    </message>
    <message>
        <source>Working out this step…</source>
        <translation>正在计算这一步…</translation>
    </message>
    <message>
        <source>The Hessian, the step and the gradient</source>
        <translation>海森矩阵、更新量和梯度</translation>
    </message>
    <message>
        <source>Pause to see this step&apos;s arithmetic.</source>
        <translation>暂停即可查看这一步的运算。</translation>
    </message>
    <message>
        <source>The rows show {count} columns, and Copy has all.</source>
        <translation>这里只列出 {count} 列，“复制”则包含全部。</translation>
    </message>
    <message>
        <source>Each weight beside the best possible one. Click a row to read what it means.</source>
        <translation>每个权重与它的最优值并列。点击一行可看它的含义。</translation>
    </message>
    <message>
        <source>95% CI</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>95% confidence interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>lrviz&apos;s run</source>
        <translation>lrviz 的训练</translation>
    </message>
    <message>
        <source>The model predicts green where its probability of green is at least this.</source>
        <translation>绿色的概率不低于此值时，模型就预测为绿色。</translation>
    </message>
    <message>
        <source>a change to a hidden scene</source>
        <translation>对一个已隐藏场景的修改</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对照模型</translation>
    </message>
    <message>
        <source>Other: variants</source>
        <translation>其他：变体</translation>
    </message>
    <message>
        <source>Other: mistakes</source>
        <translation>其他：常见错误</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>file order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>未选用</translation>
    </message>
    <message>
        <source>“{column}” is “{value}” in every usable row, so leave that column out.</source>
        <translation>“{column}”在每个可用的行中都是“{value}”，请不要使用这一列。</translation>
    </message>
    <message>
        <source>The numbers in {columns} rise evenly, so they could just number the rows.</source>
        <translation>{columns} 中的数均匀递增，可能只是行号。</translation>
    </message>
    <message>
        <source>The numbers in {columns} could say how many times each row counts.</source>
        <translation>{columns} 中的数可能表示每一行计几次。</translation>
    </message>
    <message>
        <source>Numbers are mixed with text in {columns}.</source>
        <translation>{columns} 中数值与文本混杂。</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text with {count} values</source>
        <translation>有 {count} 种取值的文本</translation>
    </message>
    <message>
        <source>its heading says so</source>
        <translation>列名如此说明</translation>
    </message>
    <message>
        <source>identifies the rows</source>
        <translation>用来标识各行</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>looks like counts</source>
        <translation>像是计数</translation>
    </message>
    <message>
        <source>rises evenly, like row numbers</source>
        <translation>均匀递增，像行号</translation>
    </message>
    <message>
        <source>dates or times</source>
        <translation>日期或时间</translation>
    </message>
    <message>
        <source>numbers with units</source>
        <translation>带单位的数</translation>
    </message>
    <message>
        <source>mixes text with numbers</source>
        <translation>文本与数值混杂</translation>
    </message>
    <message>
        <source>text with over {limit} values</source>
        <translation>超过 {limit} 种取值的文本</translation>
    </message>
    <message>
        <source>empty in most rows</source>
        <translation>大多数行为空</translation>
    </message>
    <message>
        <source>has only one value</source>
        <translation>只有一种取值</translation>
    </message>
    <message>
        <source>text that seldom repeats</source>
        <translation>很少重复的文本</translation>
    </message>
    <message>
        <source>mixes codes with numbers</source>
        <translation>编码与数值混杂</translation>
    </message>
    <message>
        <source>Every training point is on its right side.</source>
        <translation>每个训练点都在正确的一侧。</translation>
    </message>
    <message>
        <source>Feature {column:,} of point {row:,} is {value}, which is past the limit of ±{limit}.</source>
        <translation>第 {row:,} 个点的第 {column:,} 个特征是 {value}，超过了 ±{limit} 的上限。</translation>
    </message>
    <message>
        <source>There must be one label for each of the {count:,} points, but the labels have the shape {shape}.</source>
        <translation>{count:,} 个点必须各有一个标签，但标签的形状是 {shape}。</translation>
    </message>
    <message>
        <source>The labels must be 0 or 1, but that of point {row:,} is {label}.</source>
        <translation>标签必须是 0 或 1，但第 {row:,} 个点的标签是 {label}。</translation>
    </message>
    <message>
        <source>Feature {column:,} of point {row:,} is missing (NaN).</source>
        <translation>第 {row:,} 个点的第 {column:,} 个特征缺失（NaN）。</translation>
    </message>
    <message>
        <source>Feature {column:,} of point {row:,} is infinite.</source>
        <translation>第 {row:,} 个点的第 {column:,} 个特征是无穷大。</translation>
    </message>
    <message>
        <source>The features must be a table of numbers, with a row for each point.</source>
        <translation>特征必须是一张数字表，每个点占一行。</translation>
    </message>
    <message>
        <source>The points need at least one feature.</source>
        <translation>这些点至少需要一个特征。</translation>
    </message>
    <message>
        <source>The labels must be a list of 0s and 1s.</source>
        <translation>标签必须是由 0 和 1 组成的列表。</translation>
    </message>
    <message>
        <source>Each point needs an id of its own, in ascending order from 0 up.</source>
        <translation>每个点都需要自己的编号，且编号从 0 起递增。</translation>
    </message>
    <message>
        <source>The points have {count:,} features, but {named:,} are named.</source>
        <translation>这些点有 {count:,} 个特征，但给出了 {named:,} 个名称。</translation>
    </message>
    <message>
        <source>{count:,} points is over the limit of {limit:,}.</source>
        <translation>{count:,} 个点超过了 {limit:,} 个的上限。</translation>
    </message>
    <message>
        <source>line {line}: {text}</source>
        <translation>第 {line} 行：{text}</translation>
    </message>
    <message>
        <source>header in line {line}</source>
        <translation>表头在第 {line} 行</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>, {count:,} within quoted cells</source>
        <translation>，另有 {count:,} 行在带引号的单元格内</translation>
    </message>
    <message>
        <source>with another {column}</source>
        <translation>的{column}是其他值</translation>
    </message>
    <message>
        <source>without a usable {column}</source>
        <translation>没有可用的{column}</translation>
    </message>
    <message>
        <source>Lines of text passed over: {count:,} ({lines}).</source>
        <translation>略去了 {count:,} 行文字（{lines}）。</translation>
    </message>
    <message>
        <source>The sheet is “{sheet}”.</source>
        <translation>使用的工作表是“{sheet}”。</translation>
    </message>
    <message>
        <source>{column} is “{cell}”</source>
        <translation>{column}是“{cell}”</translation>
    </message>
    <message>
        <source>{column} is empty</source>
        <translation>{column}为空</translation>
    </message>
    <message>
        <source>Rows skipped: {why} ({lines}).</source>
        <translation>跳过的行：{why}（{lines}）。</translation>
    </message>
    <message>
        <source>“{column}” is empty or has over {limit} values, so it cannot be a {role}.</source>
        <translation>“{column}”为空或有超过 {limit} 种取值，不能作为{role}。</translation>
    </message>
    <message>
        <source>“{column}” mixes percentages, such as {cell} in line {line}, with bare numbers above 1. Write them all in one way, or leave the column out.</source>
        <translation>“{column}”中既有百分数（如第 {line} 行的 {cell}），又有大于 1 的普通数。请统一写法，或不使用这一列。</translation>
    </message>
    <message>
        <source>Give the decimal mark, with --decimal &quot;.&quot; or --decimal &quot;,&quot;.</source>
        <translation>请用 --decimal &quot;.&quot; 或 --decimal &quot;,&quot; 指定小数点。</translation>
    </message>
    <message>
        <source>--drop leaves a column out.</source>
        <translation>用 --drop 可以不使用某一列。</translation>
    </message>
    <message>
        <source>No usable row has “{value}” to compare with.</source>
        <translation>可用的行中没有“{value}”，无法以它为参照。</translation>
    </message>
    <message>
        <source>The likeliest label is {columns}, but it does not have just two values.</source>
        <translation>最可能的标签是{columns}，但它并非恰好只有两个值。</translation>
    </message>
    <message>
        <source>Give it as --count, or --drop it, or name it with --x as a feature.</source>
        <translation>请用 --count 把它作为计数，或用 --drop 去掉它，或用 --x 把它作为特征。</translation>
    </message>
    <message>
        <source>Choose one with --sheet.</source>
        <translation>请用 --sheet 选择其中一个。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, could be a title or the header.</source>
        <translation>第 {line} 行“{text}”可能是标题，也可能是表头。</translation>
    </message>
    <message>
        <source>Give --header {line} or --header none.</source>
        <translation>请给出 --header {line} 或 --header none。</translation>
    </message>
    <message>
        <source>with the wrong number of cells</source>
        <translation>单元格数不对</translation>
    </message>
    <message>
        <source>{name} is not read, as lrviz reads no {kind} files; save its table as CSV.</source>
        <translation>无法读取 {name}：lrviz 不读取 {kind} 文件；请把其中的表格另存为 CSV。</translation>
    </message>
    <message>
        <source>{name} is no workbook, and so has no sheets.</source>
        <translation>{name} 不是工作簿，没有工作表。</translation>
    </message>
    <message>
        <source>{name} is not written in {encoding}.</source>
        <translation>{name} 的编码不是 {encoding}。</translation>
    </message>
    <message>
        <source>Save its table as CSV or, if it is text, give --encoding.</source>
        <translation>请把其中的表格另存为 CSV；如果它是文本，请给出 --encoding。</translation>
    </message>
    <message>
        <source>Give its encoding with --encoding.</source>
        <translation>请用 --encoding 指定它的编码。</translation>
    </message>
    <message>
        <source>Remove the quote or, if it is above the header, give --header LINE.</source>
        <translation>请删去这个引号；如果它在表头上方，也可以给出 --header LINE。</translation>
    </message>
    <message>
        <source>with totals</source>
        <translation>是合计</translation>
    </message>
    <message>
        <source>{name} has no sheet “{sheet}”; its sheets are {sheets}.</source>
        <translation>{name} 没有工作表“{sheet}”；它的工作表有 {sheets}。</translation>
    </message>
    <message>
        <source>Type a probe…</source>
        <translation>输入探针…</translation>
    </message>
    <message>
        <source>Type a case&apos;s values, and read its probability.</source>
        <translation>输入一个样本的各个值，查看它的概率。</translation>
    </message>
    <message>
        <source>Wipe the pen</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>Remove what the pen has drawn.</source>
        <translation>清除画笔画下的内容。</translation>
    </message>
    <message>
        <source>Rename the axes and classes…</source>
        <translation>重命名坐标轴和类别…</translation>
    </message>
    <message>
        <source>Call them what they stand for.</source>
        <translation>按它们代表的含义命名。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Click a point to give it the other class. So does a right click.</source>
        <translation>点击一个点，把它改为另一类。右键点击也可以。</translation>
    </message>
    <message>
        <source>Ring a point</source>
        <translation>圈出一个点</translation>
    </message>
    <message>
        <source>Click the point whose numbers the board is to show.</source>
        <translation>点击一个点，板书将显示它的数字。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Draw over the views. It changes no data.</source>
        <translation>在视图上勾画，不改变任何数据。</translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation>保存插图</translation>
    </message>
    <message>
        <source>Save a picture as PNG</source>
        <translation>将图片存为 PNG</translation>
    </message>
    <message>
        <source>Save a figure as PDF</source>
        <translation>将插图存为 PDF</translation>
    </message>
    <message>
        <source>This view, laid out for a report.</source>
        <translation>这个视图，按报告的需要排版。</translation>
    </message>
    <message>
        <source>Counts are whole numbers from 0, but “{column}” has {cell} in line {line}.</source>
        <translation>计数须是不小于 0 的整数，但“{column}”在第 {line} 行是 {cell}。</translation>
    </message>
    <message>
        <source>The counts in “{column}” add up to {total:,.15g}, not 1 to {limit:,} rows.</source>
        <translation>“{column}”的计数合计为 {total:,.15g}，不在 1 到 {limit:,} 行之间。</translation>
    </message>
    <message>
        <source>All rows where “{label}” is {values} were skipped. {note}</source>
        <translation>“{label}”为 {values} 的行全都被跳过了。{note}</translation>
    </message>
    <message>
        <source>It is unclear which value of “{column}” is green: {values}.</source>
        <translation>不清楚“{column}”的哪个值是绿色：{values}。</translation>
    </message>
    <message>
        <source>{name} needs a label, with few different values; its columns are {columns}.</source>
        <translation>{name} 需要一个只取少数几个值的标签列；它的列有 {columns}。</translation>
    </message>
    <message>
        <source>{name} needs a column of numbers or kinds beside the label, in {columns}.</source>
        <translation>{name} 除标签外还需要一列数值或分类；它的列有 {columns}。</translation>
    </message>
    <message>
        <source>Give --label, and for over two values --positive; there are {columns}.</source>
        <translation>请给出 --label，取值多于两个时再给出 --positive；可选的列：{columns}。</translation>
    </message>
    <message>
        <source>Give it as --positive, and --negative unless all the others are red.</source>
        <translation>请用 --positive 指定它；若红色不是其余所有值，再给出 --negative。</translation>
    </message>
    <message>
        <source>Give --drop or --categorical, or --x for each feature, from: {columns}.</source>
        <translation>请给出 --drop 或 --categorical，或为每个特征给出 --x，可选：{columns}。</translation>
    </message>
    <message>
        <source>The features differ: the weights use {features}, and {name} has {columns}.</source>
        <translation>特征不一致：权重使用 {features}，而 {name} 有 {columns}。</translation>
    </message>
    <message>
        <source>Give --x once for each feature, or --header.</source>
        <translation>请为每个特征给出一次 --x，或给出 --header。</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells.</source>
        <translation>第 {line} 行有 {names} 个列名，但下面的行有 {cells} 个单元格。</translation>
    </message>
    <message>
        <source>Line {first} or line {last} could be the header.</source>
        <translation>第 {first} 行和第 {last} 行都可能是表头。</translation>
    </message>
    <message>
        <source>Give its line with --header.</source>
        <translation>请用 --header 指定表头所在的行。</translation>
    </message>
    <message>
        <source>Quote any cell that holds the separator, or give --header.</source>
        <translation>请给含有分隔符的单元格加上引号，或给出 --header。</translation>
    </message>
    <message>
        <source>Quotes in lines {first} and {last} make one cell of the rows between.</source>
        <translation>第 {first} 行和第 {last} 行的引号把其间的各行并成了一个单元格。</translation>
    </message>
    <message>
        <source>Open the built-in lesson</source>
        <translation>打开内置课程</translation>
    </message>
    <message>
        <source>Export a lab…</source>
        <translation>导出实验…</translation>
    </message>
    <message>
        <source>Make a folder with these points, their batches and a program to fill in.</source>
        <translation>生成一个文件夹，内有这些点、它们的批和一个待填写的程序。</translation>
    </message>
    <message>
        <source>Check my steps…</source>
        <translation>检查我的步骤…</translation>
    </message>
    <message>
        <source>Export a lab</source>
        <translation>导出实验</translation>
    </message>
    <message>
        <source>Check my steps</source>
        <translation>检查我的步骤</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>全部控件</translation>
    </message>
    <message>
        <source>While presenting, show or hide all the controls.</source>
        <translation>演示时显示或隐藏全部控件。</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>While presenting, show nothing until the next key or click.</source>
        <translation>演示时不显示任何内容，直到再次按键或点击。</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>演示到</translation>
    </message>
    <message>
        <source>Back to the standard rule</source>
        <translation>恢复标准规则</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>比较不同取值…</translation>
    </message>
    <message>
        <source>Run one setting at several values, side by side.</source>
        <translation>让一个设置取几个值，并排训练。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Reveal the board&apos;s next line, play or finish the run, or go to the next scene.</source>
        <translation>显示板书的下一行，播放或跑完训练，或转到下一个场景。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Hide the board&apos;s last line, or go to the scene before.</source>
        <translation>隐藏板书的最后一行，或回到上一个场景。</translation>
    </message>
    <message>
        <source>List of scenes…</source>
        <translation>场景列表…</translation>
    </message>
    <message>
        <source>Edit this scene…</source>
        <translation>编辑本场景…</translation>
    </message>
    <message>
        <source>Write its words and its board, and choose what is presented.</source>
        <translation>撰写文字和板书，并选择演示的内容。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Restore this scene</source>
        <translation>还原本场景</translation>
    </message>
    <message>
        <source>Show this scene as it is stored.</source>
        <translation>按保存的样子显示本场景。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Export the lesson as a PDF…</source>
        <translation>将课程导出为 PDF…</translation>
    </message>
    <message>
        <source>Export the lesson</source>
        <translation>导出课程</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>下一个视图</translation>
    </message>
    <message>
        <source>Show the next of the views.</source>
        <translation>显示下一个视图。</translation>
    </message>
    <message>
        <source>Swap with the large view</source>
        <translation>与大视图互换</translation>
    </message>
    <message>
        <source>Let the panel and the large view change places.</source>
        <translation>让面板与大视图交换位置。</translation>
    </message>
    <message>
        <source>{w} ← {w} − α · (Xᵀ·E / batch + λ/m · {w})</source>
        <translation>{w} ← {w} − α · (Xᵀ·E / 批大小 + λ/m · {w})</translation>
    </message>
    <message>
        <source>wheel or pinch</source>
        <translation>滚轮或双指捏合</translation>
    </message>
    <message>
        <source>{counts}. Points: {points:,}. Features: {features:,}.</source>
        <translation>{counts}。点：{points:,}。特征：{features:,}。</translation>
    </message>
    <message>
        <source>Say above how the file is to be read, or mend it and open it again.</source>
        <translation>请在上方指定文件的读法，或修改文件后重新打开。</translation>
    </message>
    <message>
        <source>This figure has {count:,} lines, and a picture holds at most {most:,}. Save it as a PDF, which has pages.</source>
        <translation>这张图有 {count:,} 行，而图片最多容纳 {most:,} 行。请保存为可分页的 PDF。</translation>
    </message>
    <message>
        <source>This figure would be more than {inches} inches wide or high. Use fewer or shorter lines.</source>
        <translation>这张图的宽或高将超过 {inches} 英寸。请减少行数或缩短各行。</translation>
    </message>
    <message>
        <source>Continued on the next page.</source>
        <translation>下页继续。</translation>
    </message>
    <message>
        <source>The whole of it follows this page.</source>
        <translation>完整内容见后页。</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Stretch the first steps</source>
        <translation>拉宽最初几步</translation>
    </message>
    <message>
        <source>Give the first steps, where most happens, more room.</source>
        <translation>最初几步变化最多，给它们更多空间。</translation>
    </message>
    <message>
        <source>Count epochs</source>
        <translation>按轮次计</translation>
    </message>
    <message>
        <source>Count the points seen, divided by the number of training points.</source>
        <translation>以见过的点数除以训练点数来计。</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Weights&apos; length</source>
        <translation>权重的长度</translation>
    </message>
    <message>
        <source>Chart the weights&apos; length in place of the loss.</source>
        <translation>图中显示权重的长度，而不是损失。</translation>
    </message>
    <message>
        <source>Best possible loss</source>
        <translation>最优损失</translation>
    </message>
    <message>
        <source>Mark the lowest loss that any weights can have.</source>
        <translation>标出任何权重所能达到的最低损失。</translation>
    </message>
    <message>
        <source>{name} must be a number.</source>
        <translation>{name} 必须是数。</translation>
    </message>
    <message>
        <source>giveaway</source>
        <translation>疑似泄露</translation>
    </message>
    <message>
        <source>The column {giveaway} alone decides the class, so it may give the answer away.</source>
        <translation>仅凭{giveaway}这一列就能确定类别，它可能泄露了答案。</translation>
    </message>
    <message>
        <source>overfits</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>underfits</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>This degree is too low: a boundary that bends more fits these points better.</source>
        <translation>次数太低：更弯曲的边界能更好地拟合这些点。</translation>
    </message>
    <message>
        <source>no signal</source>
        <translation>没有信号</translation>
    </message>
    <message>
        <source>{verdict}, {caution}</source>
        <translation>{verdict}，{caution}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A page for each scene, with or without its notes.</source>
        <translation>每个场景一页，可选是否附讲稿。</translation>
    </message>
    <message>
        <source>Without notes</source>
        <translation>不带讲稿</translation>
    </message>
    <message>
        <source>With notes</source>
        <translation>带讲稿</translation>
    </message>
    <message>
        <source>Should the pages hold your notes? A handout is better without.</source>
        <translation>页面要包含你的讲稿吗？发给学生的最好不带。</translation>
    </message>
    <message>
        <source>{count} weights, which the Weights view lists.</source>
        <translation>共 {count} 个权重，列在“权重”视图中。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Move this line up.</source>
        <translation>把这一行上移。</translation>
    </message>
    <message>
        <source>Remove this line.</source>
        <translation>删除这一行。</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Add a formula or a line of code.</source>
        <translation>添加一个公式或一行代码。</translation>
    </message>
    <message>
        <source>Insert a number</source>
        <translation>插入数字</translation>
    </message>
    <message>
        <source>A number that follows the scene.</source>
        <translation>随场景变化的数字。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>a remark in plain words</source>
        <translation>用平实的话说明</translation>
    </message>
    <message>
        <source>has {count} values</source>
        <translation>有 {count} 种取值</translation>
    </message>
    <message>
        <source>The table&apos;s columns</source>
        <translation>表格的各列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Reason for the guess</source>
        <translation>猜测的理由</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>比较不同取值</translation>
    </message>
    <message>
        <source>All run on the same seed and start. The second stays live.</source>
        <translation>都用相同的种子和起点。第二个保持可操作。</translation>
    </message>
    <message>
        <source>drag the background</source>
        <translation>拖动背景</translation>
    </message>
    <message>
        <source>add a point of the other class, or flip one</source>
        <translation>添加另一类的点，或翻转一个点</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Use the selected columns as numbers.</source>
        <translation>把选中的列当作数值使用。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Give each of their values its own weight.</source>
        <translation>给它们的每种取值各一个权重。</translation>
    </message>
    <message>
        <source>The selected column holds the classes.</source>
        <translation>选中的列是类别。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>It says how many times each row counts.</source>
        <translation>它表示每一行计几次。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Do not use the selected columns.</source>
        <translation>不使用选中的列。</translation>
    </message>
    <message>
        <source>Use only these</source>
        <translation>只用这些</translation>
    </message>
    <message>
        <source>Use the selected columns as the features, and leave the others out.</source>
        <translation>把选中的列作为特征，其余的不使用。</translation>
    </message>
    <message>
        <source>Rename the axes and classes</source>
        <translation>重命名坐标轴和类别</translation>
    </message>
    <message>
        <source>Every name must be filled in, and differ from the others and from the label&apos;s.</source>
        <translation>每个名称都要填写，且不能彼此相同，也不能与标签的名称相同。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What the class reads first. Ask them to predict.</source>
        <translation>学生首先读到的话。请他们先预测。</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>讲稿</translation>
    </message>
    <message>
        <source>The clicker plays the run before it moves on</source>
        <translation>翻页笔先播放训练，再转到下一场景</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>板书</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>演示时</translation>
    </message>
    <message>
        <source>Keep what you have written?</source>
        <translation>要保留你写的内容吗？</translation>
    </message>
    <message>
        <source>Views, up to {count}</source>
        <translation>视图，最多 {count} 个</translation>
    </message>
    <message>
        <source>Controls, up to {count}</source>
        <translation>控件，最多 {count} 个</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>No chapter</source>
        <translation>未分章</translation>
    </message>
    <message>
        <source>its braces do not pair up</source>
        <translation>花括号不配对</translation>
    </message>
    <message>
        <source>the formula&apos;s font has no Chinese, so put words in the remark</source>
        <translation>公式字体不含中文，请把文字写在说明里</translation>
    </message>
    <message>
        <source>{command} is not a known command</source>
        <translation>{command} 不是已知的命令</translation>
    </message>
    <message>
        <source>a command lacks its argument, or a symbol is out of place</source>
        <translation>某个命令缺少参数，或某个符号位置不对</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已改动</translation>
    </message>
    <message>
        <source>The other views.</source>
        <translation>其他视图。</translation>
    </message>
    <message>
        <source>Choose what the chart&apos;s axes show.</source>
        <translation>选择图表坐标轴显示的内容。</translation>
    </message>
    <message>
        <source>Let this view fill the window, or put it back. So does a double click here.</source>
        <translation>让这个视图占满窗口，或恢复原状。双击此处也可以。</translation>
    </message>
    <message>
        <source>Fill the window with {name}</source>
        <translation>让{name}占满窗口</translation>
    </message>
    <message>
        <source>Rule: {rule}</source>
        <translation>规则：{rule}</translation>
    </message>
    <message>
        <source>Everything else.</source>
        <translation>其他所有功能。</translation>
    </message>
    <message>
        <source>step {step:,}</source>
        <translation>第 {step:,} 步</translation>
    </message>
    <message>
        <source>Show or hide the verdict&apos;s reason.</source>
        <translation>显示或隐藏结论的理由。</translation>
    </message>
    <message>
        <source>Show the screen again.</source>
        <translation>恢复显示。</translation>
    </message>
    <message>
        <source>epoch {epoch}</source>
        <translation>第 {epoch} 轮</translation>
    </message>
    <message>
        <source>Press Space to train.</source>
        <translation>按空格键开始训练。</translation>
    </message>
    <message>
        <source>Press Space to train. Click to add points.</source>
        <translation>按空格键开始训练。单击可添加点。</translation>
    </message>
    <message>
        <source>The points seen so far, divided by the number of training points.</source>
        <translation>迄今见过的点数除以训练点数。</translation>
    </message>
    <message>
        <source>Set other runs beside this one.</source>
        <translation>把其他训练放在这次旁边比较。</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save your work. {reason}</source>
        <translation>无法保留恢复副本，请保存你的工作。{reason}</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Not typeset: {reason}.</source>
        <translation>未能排版：{reason}。</translation>
    </message>
    <message>
        <source>These scenes were copied from a newer lrviz. Update to paste them.</source>
        <translation>这些场景复制自更新版本的 lrviz。请先升级再粘贴。</translation>
    </message>
    <message>
        <source>These scenes take {size:,.0f} MB, and the clipboard&apos;s limit is {limit} MB. Copy fewer at a time.</source>
        <translation>这些场景共 {size:,.0f} MB，而剪贴板的上限是 {limit} MB。请每次少复制一些。</translation>
    </message>
    <message>
        <source>The copied scenes are damaged: {cause}.</source>
        <translation>复制的场景已损坏：{cause}。</translation>
    </message>
    <message>
        <source>Select columns to change their role. Drag to select several.</source>
        <translation>选中列即可改变其用途。拖动可多选。</translation>
    </message>
    <message>
        <source>Red and green</source>
        <translation>红点和绿点</translation>
    </message>
    <message>
        <source>Then scene {number}: {title}</source>
        <translation>接下来是第 {number} 个场景：{title}</translation>
    </message>
    <message>
        <source>With more than two features, points cannot be edited here.</source>
        <translation>特征多于两个时，不能在这里编辑点。</translation>
    </message>
    <message>
        <source>Probability as shading</source>
        <translation>用底色表示概率</translation>
    </message>
    <message>
        <source>Shade each place by its probability of green.</source>
        <translation>按各处为绿色的概率着色。</translation>
    </message>
    <message>
        <source>Point size by loss</source>
        <translation>按损失显示点的大小</translation>
    </message>
    <message>
        <source>size: own loss</source>
        <translation>大小：自身损失</translation>
    </message>
    <message>
        <source>Wrong-side points</source>
        <translation>分错的点</translation>
    </message>
    <message>
        <source>wrong side</source>
        <translation>分错</translation>
    </message>
    <message>
        <source>This step&apos;s batch</source>
        <translation>本步的批次</translation>
    </message>
    <message>
        <source>Ring the points that this step drew.</source>
        <translation>圈出这一步抽到的点。</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Losses as numbers</source>
        <translation>标出损失数值</translation>
    </message>
    <message>
        <source>Count of mistakes</source>
        <translation>错误个数</translation>
    </message>
    <message>
        <source>Say how many points are on the wrong side.</source>
        <translation>显示有多少个点在错误一侧。</translation>
    </message>
    <message>
        <source>Probes without answers</source>
        <translation>不显示答案的探针</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>best possible</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Weight vector</source>
        <translation>权重向量</translation>
    </message>
    <message>
        <source>weight vector</source>
        <translation>权重向量</translation>
    </message>
    <message>
        <source>batch: {count:,} of {all:,}</source>
        <translation>批次：{all:,} 个中的 {count:,} 个</translation>
    </message>
    <message>
        <source>marks on a sample of {count:,}</source>
        <translation>仅标记 {count:,} 个抽样点</translation>
    </message>
    <message>
        <source>{name} held at {value}</source>
        <translation>{name} 固定为 {value}</translation>
    </message>
    <message>
        <source>log-odds of {name}</source>
        <translation>{name}的对数几率</translation>
    </message>
    <message>
        <source>probability of {name}</source>
        <translation>{name}的概率</translation>
    </message>
    <message>
        <source>{count:,} more rows are left out: a figure lists at most {rows:,} rows and {numbers:,} of their numbers.</source>
        <translation>另有 {count:,} 行未列出：一张图最多列出 {rows:,} 行、{numbers:,} 个数。</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p 值</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>In these weights red means {theirs}, but in the data it means {ours}.</source>
        <translation>在这些权重里红色表示 {theirs}，而在数据里表示 {ours}。</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>You descend the squared error: your error is ({p} − y)·{p}·(1 − {p}), where it should be {p} − y.</source>
        <translation>你在对平方误差做下降：你的误差是 ({p} − y)·{p}·(1 − {p})，应为 {p} − y。</translation>
    </message>
    <message>
        <source>no sigmoid</source>
        <translation>无 sigmoid</translation>
    </message>
    <message>
        <source>perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>no bias</source>
        <translation>无偏置</translation>
    </message>
    <message>
        <source>Your bias never moves: it should step against the mean of {p} − y.</source>
        <translation>你的偏置从未改变：它应朝 {p} − y 的均值的反方向移动。</translation>
    </message>
    <message>
        <source>sum, not mean</source>
        <translation>求和而非平均</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>上坡</translation>
    </message>
    <message>
        <source>flipped sigmoid</source>
        <translation>sigmoid 反号</translation>
    </message>
    <message>
        <source>no exp</source>
        <translation>无指数</translation>
    </message>
    <message>
        <source>one by one</source>
        <translation>逐个更新</translation>
    </message>
    <message>
        <source>collapsed</source>
        <translation>梯度合成一个数</translation>
    </message>
    <message>
        <source>Click to add red and green points,
or use Generate, or drop a table here.</source>
        <translation>单击添加红点和绿点，
或使用“生成”，或把表格拖到这里。</translation>
    </message>
    <message>
        <source>probability of green</source>
        <translation>绿色的概率</translation>
    </message>
    <message>
        <source>u: x scaled</source>
        <translation>u：缩放后的 x</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>损失地形</translation>
    </message>
    <message>
        <source>downhill: batch</source>
        <translation>下坡方向：批次</translation>
    </message>
    <message>
        <source>all points</source>
        <translation>全部点</translation>
    </message>
    <message>
        <source>The landscape needs both red and green points.</source>
        <translation>损失地形需要同时有红点和绿点。</translation>
    </message>
    <message>
        <source>no minimum: separable</source>
        <translation>可分：没有最低点</translation>
    </message>
    <message>
        <source>It predicts about as well as the best fit, but the weight of {term} is {weight}, where the best is {best_weight}.</source>
        <translation>预测效果与最优拟合相当，但{term}的权重是 {weight}，而最优值是 {best_weight}。</translation>
    </message>
    <message>
        <source>It predicts about as well as the best fit, but the bias is {weight}, where the best is {best_weight}.</source>
        <translation>预测效果与最优拟合相当，但偏置是 {weight}，而最优值是 {best_weight}。</translation>
    </message>
    <message>
        <source>The loss is {loss}. Floating point has too few digits to find the best fit here, so the run cannot be judged.</source>
        <translation>损失为 {loss}。浮点数的位数不足以求出这里的最优拟合，所以无法评判这次训练。</translation>
    </message>
    <message>
        <source>Even the best boundary is no better than chance would make it: these columns say little about the class.</source>
        <translation>即使最优的边界也不比碰运气更好：这些列几乎不含类别信息。</translation>
    </message>
    <message>
        <source>Alpha is too large: the steps jump over the minimum.</source>
        <translation>学习率太大：每一步都跨过了最低点。</translation>
    </message>
    <message>
        <source>Few batches hold a point of the rare class, so descent ends {gap} short.</source>
        <translation>含有稀有类别的批很少，所以下降结束时还差 {gap}。</translation>
    </message>
    <message>
        <source>At step {step} the loss was still {gap} above the best possible.</source>
        <translation>到第 {step} 步，损失仍比最优值高 {gap}。</translation>
    </message>
    <message>
        <source>The extreme value {value} of {column}, in row {row} of the points, squeezes the column&apos;s other values together.</source>
        <translation>{column}在第 {row} 个点处的极端值 {value}，把这一列的其他值挤到了一起。</translation>
    </message>
    <message>
        <source>The columns {copies} are copies, so the points cannot tell their weights apart.</source>
        <translation>{copies}这几列互为副本，数据无法区分它们的权重。</translation>
    </message>
    <message>
        <source>The columns {copies} are nearly copies, so descent is slow to tell their weights apart.</source>
        <translation>{copies}这几列几乎互为副本，梯度下降很难区分它们的权重。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Try {changes}.</source>
        <translation>试试：{changes}。</translation>
    </message>
    <message>
        <source>No setting that was tried gets there: jump to the best fit.</source>
        <translation>试过的设置都到不了最优：可以直接跳到最优拟合。</translation>
    </message>
    <message>
        <source>No setting that was tried does better.</source>
        <translation>试过的设置都没有更好的结果。</translation>
    </message>
    <message>
        <source>How far the points scatter.</source>
        <translation>点的分散程度。</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>缩放后</translation>
    </message>
    <message>
        <source>{name} is a document, not a table. Open it in the window, and export its points.</source>
        <translation>{name} 是文档，不是表格。请在窗口中打开它，再导出其中的点。</translation>
    </message>
    <message>
        <source>{name} is a weights file, not a table.</source>
        <translation>{name} 是权重文件，不是表格。</translation>
    </message>
    <message>
        <source>The sheets {sheets} all hold data.</source>
        <translation>工作表 {sheets} 都含有数据。</translation>
    </message>
    <message>
        <source>The only numbers are in {columns}, which may just identify the rows.</source>
        <translation>只有 {columns} 含有数字，而它可能只是行的编号。</translation>
    </message>
    <message>
        <source>Each of {columns} has few enough values to be the label.</source>
        <translation>{columns} 的取值都很少，都可能是标签。</translation>
    </message>
    <message>
        <source>There are no usable values in {columns}.</source>
        <translation>{columns} 中没有可用的值。</translation>
    </message>
    <message>
        <source>{name} has {count:,} columns, which is over the limit of {limit:,}.</source>
        <translation>{name} 有 {count:,} 列，超过了 {limit:,} 列的上限。</translation>
    </message>
    <message>
        <source>A sheet of {name} is nearly empty, yet reaches to column {column} and row {row}; delete the stray cells there, or copy the table to a new workbook.</source>
        <translation>{name} 的一个工作表几乎是空的，却延伸到第 {column} 列、第 {row} 行；请删除那里多余的单元格，或把表格复制到新的工作簿。</translation>
    </message>
    <message>
        <source>Red 0</source>
        <translation>红 0</translation>
    </message>
    <message>
        <source>Green 1</source>
        <translation>绿 1</translation>
    </message>
    <message>
        <source>These weights were solved for, not found by descent.</source>
        <translation>这些权重是直接解出的，不是梯度下降得到的。</translation>
    </message>
    <message>
        <source>The scene changed meanwhile, so the comparison was dropped.</source>
        <translation>场景已经改变，所以放弃了这次比较。</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More: degree, λ, seed…</source>
        <translation>更多：次数、λ、种子…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>{name} has been changed by another window or program. Replacing it would lose those changes.</source>
        <translation>{name} 已被另一个窗口或程序修改。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Earlier work that you cleared or left is unsaved: {work}.</source>
        <translation>之前清除或离开的内容尚未保存：{work}。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Bring back earlier work</source>
        <translation>找回之前的内容</translation>
    </message>
    <message>
        <source>Show unsaved work that you cleared or left.</source>
        <translation>显示之前清除或离开而尚未保存的内容。</translation>
    </message>
    <message>
        <source>Jump to the best fit</source>
        <translation>跳到最优拟合</translation>
    </message>
    <message>
        <source>Set the weights to the best possible ones.</source>
        <translation>把权重设为最优值。</translation>
    </message>
    <message>
        <source>A recovery copy is damaged, and is kept in {folder}. {reason}</source>
        <translation>有一份恢复副本已损坏，保留在 {folder}。{reason}</translation>
    </message>
    <message>
        <source>{name} has changes that were not saved when lrviz last ended.</source>
        <translation>lrviz 上次结束时，{name} 有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Recover them</source>
        <translation>恢复修改</translation>
    </message>
    <message>
        <source>{count:,} points</source>
        <translation>{count:,} 个点</translation>
    </message>
    <message>
        <source>a change to scene {number}</source>
        <translation>对第 {number} 个场景的修改</translation>
    </message>
    <message>
        <source>changes to {name}</source>
        <translation>对 {name} 的修改</translation>
    </message>
    <message>
        <source>a lesson</source>
        <translation>一份课程</translation>
    </message>
    <message>
        <source>+ minimum</source>
        <translation>+ 最低点</translation>
    </message>
    <message>
        <source>no minimum: partly separable</source>
        <translation>无最低点：部分可分</translation>
    </message>
    <message>
        <source>minimum unknown</source>
        <translation>最低点未知</translation>
    </message>
    <message>
        <source>scaled {name}</source>
        <translation>缩放后的 {name}</translation>
    </message>
    <message>
        <source>others fixed at the best fit</source>
        <translation>其余权重固定在最优值</translation>
    </message>
    <message>
        <source>others fixed as they are</source>
        <translation>其余权重固定在当前值</translation>
    </message>
    <message>
        <source>a sample of {count:,}</source>
        <translation>抽样 {count:,} 个点</translation>
    </message>
    <message>
        <source>The weight along the bottom.</source>
        <translation>横轴上的权重。</translation>
    </message>
    <message>
        <source>The weight up the side.</source>
        <translation>纵轴上的权重。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>best possible {loss}</source>
        <translation>最优 {loss}</translation>
    </message>
    <message>
        <source>a change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>loss at checkpoints only</source>
        <translation>只在检查点计算损失</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>inputs × weights → sum → sigmoid</source>
        <translation>输入 × 权重 → 求和 → Sigmoid</translation>
    </message>
    <message>
        <source>Drop a probe to see its numbers flow.</source>
        <translation>放下一个探针，看数值如何流动。</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>另 {count} 项</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>{count:,} training points</source>
        <translation>训练集：{count:,} 个点</translation>
    </message>
    <message>
        <source>ROC: recall</source>
        <translation>ROC：召回率</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>green only</source>
        <translation>只有绿点</translation>
    </message>
    <message>
        <source>red only</source>
        <translation>只有红点</translation>
    </message>
    <message>
        <source>accuracy, {only}</source>
        <translation>正确率（{only}）</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>score ÷ length of the weights</source>
        <translation>得分 ÷ 权重的长度</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The batch&apos;s rows</source>
        <translation>批次的各行</translation>
    </message>
    <message>
        <source>The weights&apos; updates</source>
        <translation>各权重的更新</translation>
    </message>
    <message>
        <source>The likelihood and the loss</source>
        <translation>似然与损失</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Add points, and each step&apos;s arithmetic appears here.</source>
        <translation>添加点之后，这里会显示每一步的运算。</translation>
    </message>
    <message>
        <source>Press → to take a step.</source>
        <translation>按 → 走一步。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this step as text.</source>
        <translation>把这一步复制为文本。</translation>
    </message>
    <message>
        <source>Preparing the points…</source>
        <translation>正在准备数据点…</translation>
    </message>
    <message>
        <source>Choose what the canvas shows.</source>
        <translation>选择画布显示的内容。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
</context>
</TS>
