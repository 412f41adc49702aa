<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>lesson</name>
    <message>
        <source>Two clusters, one line. Who can drag it to where it belongs? Ringed points are on the wrong side. Watch the loss.</source>
        <translation>两团点，一条直线。谁来把它拖到合适的位置？带圈的点分错了边。注意看损失。</translation>
    </message>
    <message>
        <source>This is about the best that a line can do: over 99% right. Now a new point arrives at (6,&#xa0;−2). Which colour is it?</source>
        <translation>一条直线差不多只能做到这样：正确率超过 99%。现在 (6, −2) 处来了一个新点，它是什么颜色？</translation>
    </message>
    <message>
        <source>Green, with p = 0.90. A point takes the colour of its side, and the further out it is, the surer. Drag it about.</source>
        <translation>绿色，p = 0.90。点落在哪一边就取哪一边的颜色，离直线越远越有把握。拖动它试试。</translation>
    </message>
    <message>
        <source>Look along the line, and only the distance from it is left. A perceptron jumps from 0 to 1. What is lost that way?</source>
        <translation>顺着直线看过去，就只剩下到直线的距离。感知机从 0 直接跳到 1。这样丢掉了什么？</translation>
    </message>
    <message>
        <source>Doubt. The sigmoid is a smooth step that gives a probability. Now predict: what happens if we make all the weights five times as large?</source>
        <translation>丢掉了不确定性。Sigmoid 是平滑的阶跃，给出的是概率。猜一猜：把所有权重都放大到五倍会怎样？</translation>
    </message>
    <message>
        <source>The line stays where it is, and the curve steepens. Drag the handle on the curve to try other sizes.</source>
        <translation>直线不动，曲线变陡。拖动曲线上的手柄，试试别的大小。</translation>
    </message>
    <message>
        <source>The model is one neuron: multiply, add up, squash. The bias is the weight of a constant 1. Move the probe.</source>
        <translation>这个模型就是一个神经元：相乘、求和、压缩。偏置是常数 1 的权重。移动探针看看。</translation>
    </message>
    <message>
        <source>How wrong is this line? Five points are on the wrong side. Which costs more: the four near misses together, or the far one?</source>
        <translation>这条直线错得有多厉害？有五个点分错了边。哪个代价更大：四个差一点的加在一起，还是远处那一个？</translation>
    </message>
    <message>
        <source>The far one: 6.0 against 3.8. Each point costs −log P of its true class, so one confident mistake outweighs many near misses.</source>
        <translation>远处那一个：6.0 对 3.8。每个点的代价是其真实类别的 −log P，所以一次自信的错误比许多次差一点更严重。</translation>
    </message>
    <message>
        <source>The likelihood is the product of every P, and is soon tiny. Its log is a sum. The loss is minus that sum, divided by the count.</source>
        <translation>似然是所有 P 的乘积，很快就小得惊人。取对数后变成求和。损失就是这个和的相反数再除以点数。</translation>
    </message>
    <message>
        <source>One step on paper: ten points, weights of zero, alpha 0.1. Work out E = σ(A) − y, and then the new w₁.</source>
        <translation>在纸上算一步：十个点，权重全为零，学习率 0.1。先算 E = σ(A) − y，再算新的 w₁。</translation>
    </message>
    <message>
        <source>Every σ(A) is 0.5, so E is ±0.5. The gradient is the mean of x·E, and w₁ becomes 0.035. Now try step 2.</source>
        <translation>每个 σ(A) 都是 0.5，所以 E 是 ±0.5。梯度是 x·E 的平均值，w₁ 变成 0.035。再算算第 2 步。</translation>
    </message>
    <message>
        <source>Step 2 gives w₁ = 0.054342, and the loss has fallen again. Training is only this, many times over.</source>
        <translation>第 2 步得到 w₁ = 0.054342，损失又降了一点。训练不过是把这件事重复许多次。</translation>
    </message>
    <message>
        <source>Each place on this map is a line, and its height is that line&apos;s loss. Which way will the weights roll? Afterwards, scrub back.</source>
        <translation>这张地图上的每个位置都是一条直线，高度就是它的损失。权重会往哪边滚？之后可以拖回去再看。</translation>
    </message>
    <message>
        <source>Alpha is the size of a step. We shall try 0.02, 2 and 100 on the same batches. Which gets lowest in 100 steps?</source>
        <translation>学习率决定每一步的大小。我们用同样的批次试 0.02、2 和 100。100 步之后哪个降得最低？</translation>
    </message>
    <message>
        <source>Alpha 0.02 crawls, alpha 100 leaps about, and alpha 2 arrives.</source>
        <translation>学习率 0.02 在爬，100 在乱跳，2 顺利到达。</translation>
    </message>
    <message>
        <source>A batch only estimates which way is downhill. This one has a single point. What will 50 points do, or all 200?</source>
        <translation>一个批次只能估计下坡的方向。这个批次只有一个点。换成 50 个点，或者全部 200 个，会怎样？</translation>
    </message>
    <message>
        <source>One point staggers. All 200 glide, at 200 times the cost. 50 come close for a quarter of that.</source>
        <translation>一个点走得跌跌撞撞。全部 200 个走得平稳，代价是 200 倍。50 个只花四分之一，效果却很接近。</translation>
    </message>
    <message>
        <source>One point a step, and alpha never changes. Will the weights come to rest?</source>
        <translation>每步只用一个点，学习率始终不变。权重会停下来吗？</translation>
    </message>
    <message>
        <source>No: they rattle round the minimum. Annealing cuts alpha by a fifth every 20 steps, and they settle. Would faster cuts be better still?</source>
        <translation>不会：它在最低点周围抖个不停。退火每 20 步把学习率减掉五分之一，它就稳下来了。减得再快些会更好吗？</translation>
    </message>
    <message>
        <source>Now alpha loses 70% every 2 steps. The weights freeze before they arrive, and the verdict says so.</source>
        <translation>现在学习率每 2 步就减掉 70%。权重还没到就冻住了，结论里也是这么说的。</translation>
    </message>
    <message>
        <source>An article&apos;s recipe stops as soon as one step barely changes the loss. How many steps will it take? Has it converged by then?</source>
        <translation>一篇文章的做法是：只要有一步几乎没改变损失就停止。它会走几步？停下时收敛了吗？</translation>
    </message>
    <message>
        <source>Two steps, and no: stopping is not converging. Here are the same points, moved by 30. Will the recipe notice?</source>
        <translation>只走两步，而且没有收敛：停止不等于收敛。这是同样的点，整体平移了 30。这种做法会受影响吗？</translation>
    </message>
    <message>
        <source>It stalled far from the best. The defaults centre and scale the columns first, and wait for ten calm steps.</source>
        <translation>它停在了离最优很远的地方。默认设置会先把各列居中并缩放，而且要连续十步平静才停止。</translation>
    </message>
    <message>
        <source>Here a line can get every point right. Watch the length of the weights: where will it stop?</source>
        <translation>这里一条直线就能把所有点分对。注意权重的长度：它会停在哪里？</translation>
    </message>
    <message>
        <source>Never: larger weights are always surer. A penalty λ makes size cost something, and holds them.</source>
        <translation>永远不会停：权重越大总是越有把握。惩罚 λ 让大权重付出代价，从而把它拉住。</translation>
    </message>
    <message>
        <source>After step 14 a red outlier drops in at the top. Which way will the line turn? Add more of your own.</source>
        <translation>第 14 步之后，上方会落下一个红色离群点。直线会往哪边转？你也可以自己再加几个。</translation>
    </message>
    <message>
        <source>Four blobs, coloured crosswise. How far can a line bring the loss down?</source>
        <translation>四团点，颜色交叉排列。一条直线能把损失降到多低？</translation>
    </message>
    <message>
        <source>Hardly at all. But add the products x₁², x₁x₂ and x₂² as inputs, and the same model can bend.</source>
        <translation>几乎降不下来。但把乘积 x₁²、x₁x₂ 和 x₂² 也作为输入，同一个模型就能拐弯了。</translation>
    </message>
    <message>
        <source>A line fails on rings too. Which degree will they need?</source>
        <translation>直线对圆环也无能为力。它们需要几次？</translation>
    </message>
    <message>
        <source>Degree 2 is enough for a circle. So is a higher degree always better?</source>
        <translation>二次就足以画出一个圆。那么次数是不是越高越好？</translation>
    </message>
    <message>
        <source>No. Degree 6 on 30 points: the training loss keeps falling, while the loss on the hollow, held-out points climbs. It overfits.</source>
        <translation>不是。用六次去拟合 30 个点：训练损失一直在降，空心的留出点上的损失却在上升。这就是过拟合。</translation>
    </message>
    <message>
        <source>One point in ten is green. Over 90% are called right, yet most greens are missed. How could we catch more?</source>
        <translation>十个点里只有一个是绿色。正确率超过 90%，多数绿点却被漏掉了。怎样才能多找出一些？</translation>
    </message>
    <message>
        <source>Lower the threshold. Recall rises, precision falls, and the weights stay the same. Slide it.</source>
        <translation>降低阈值。召回率上升，精确率下降，而权重不变。拖动滑块试试。</translation>
    </message>
    <message>
        <source>Real data: 569 tumours from the Wisconsin breast cancer study. With only two measurements, how many will a line get right?</source>
        <translation>真实数据：威斯康星乳腺癌研究中的 569 个肿瘤。只用两项测量值，一条直线能分对多少？</translation>
    </message>
    <message>
        <source>Nearly nine in ten, on patients that it never saw. But which mistake is worse, and where would you put the threshold?</source>
        <translation>在它没见过的病人身上，将近九成。可是哪种错误更严重？你会把阈值定在哪里？</translation>
    </message>
</context>
<context>
    <name>lrviz</name>
    <message>
        <source>Every training point is on its right side, so no best weights exist: they would grow for ever unless a penalty λ held them.</source>
        <translation>每个训练点都在正确的一侧，所以不存在最优权重：除非用惩罚 λ 拉住，否则权重会无限增大。</translation>
    </message>
    <message>
        <source>The loss is {loss}, and the best possible is {best}.</source>
        <translation>损失为 {loss}，可能达到的最低值为 {best}。</translation>
    </message>
    <message>
        <source>Even the best boundary of this degree is hardly better than guessing.</source>
        <translation>即使是这个次数下最好的边界，也不比瞎猜好多少。</translation>
    </message>
    <message>
        <source>The penalty holds the weights so near 0 that every p is close to a guess.</source>
        <translation>惩罚把权重压得太接近 0，每个 p 都和瞎猜差不多。</translation>
    </message>
    <message>
        <source>High powers make the loss steep one way and flat another, so descent ends {gap} short.</source>
        <translation>高次项使损失在一些方向上很陡、在另一些方向上很平，所以梯度下降最终还差 {gap}。</translation>
    </message>
    <message>
        <source>Alpha is too large for the penalty: α·λ/m is {strain}, and must be under 2.</source>
        <translation>学习率相对于惩罚太大：α·λ/m 为 {strain}，必须小于 2。</translation>
    </message>
    <message>
        <source>The columns differ in scale or sit off centre, so no alpha suits all the weights.</source>
        <translation>各列的尺度不同或偏离中心，没有一个学习率能适合所有权重。</translation>
    </message>
    <message>
        <source>Batches that barely moved the loss fired the stop rule at step {step}, {gap} short.</source>
        <translation>几乎没改变损失的批次在第 {step} 步触发了停止规则，还差 {gap}。</translation>
    </message>
    <message>
        <source>Annealing shrank alpha to {alpha} while the loss was still {gap} too high.</source>
        <translation>退火已把学习率缩小到 {alpha}，而损失还高出 {gap}。</translation>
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
        <source>A whole class is held out. Hold out less, or add points, to train.</source>
        <translation>有一整类都被留出了。请减小留出比例或添加点，再开始训练。</translation>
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
        <source>These weights are too large for these points. Start from smaller ones.</source>
        <translation>这些权重对这些点来说太大了。请从较小的权重开始。</translation>
    </message>
    <message>
        <source>--start needs {count} numbers: a weight for each feature, then the bias.</source>
        <translation>--start 需要 {count} 个数：每个特征一个权重，最后是偏置。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The step size: each step moves the weights by alpha times the gradient.</source>
        <translation>步长 α：每一步把权重移动 α 乘以梯度那么多。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>How many points each step draws to estimate the gradient.</source>
        <translation>每一步抽取多少个点来估计梯度。</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>退火系数</translation>
    </message>
    <message>
        <source>Alpha is multiplied by this at regular intervals. 1 turns annealing off.</source>
        <translation>每隔一定步数，学习率就乘以这个数。设为 1 则不退火。</translation>
    </message>
    <message>
        <source>Anneal every</source>
        <translation>退火间隔</translation>
    </message>
    <message>
        <source>The number of steps between two cuts of alpha.</source>
        <translation>两次减小学习率之间的步数。</translation>
    </message>
    <message>
        <source>Loss threshold</source>
        <translation>损失阈值</translation>
    </message>
    <message>
        <source>Training stops once steps change the loss by less than this. 0 turns that off.</source>
        <translation>每步的损失变化小于此值时停止训练。设为 0 则不启用。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心步数</translation>
    </message>
    <message>
        <source>How many steps in a row must stay under the loss threshold to stop training.</source>
        <translation>要连续多少步低于损失阈值才停止训练。</translation>
    </message>
    <message>
        <source>Max steps</source>
        <translation>最大步数</translation>
    </message>
    <message>
        <source>Training stops after this many steps, whatever the loss does.</source>
        <translation>走完这么多步就停止训练，不论损失如何。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>How the columns are centred and scaled before the steps act on them.</source>
        <translation>训练之前如何对各列居中和缩放。</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Adds the features&apos; products up to this degree, so that the boundary can bend.</source>
        <translation>加入各特征不超过此次数的乘积，使边界可以弯曲。</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚 λ</translation>
    </message>
    <message>
        <source>Adds λ/(2m) times the squared weights to the loss, which keeps them small.</source>
        <translation>在损失中加上 λ/(2m) 乘以权重的平方和，使权重保持较小。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>The share of points kept out of training, to test the result on.</source>
        <translation>不参与训练、用来检验结果的点所占的比例。</translation>
    </message>
    <message>
        <source>Fixes the random batches and which points are held out.</source>
        <translation>决定随机批次，以及哪些点被留出。</translation>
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
        <source>A point is called green where its probability is at least this.</source>
        <translation>概率不低于此值的点被判为绿色。</translation>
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
        <source>Close</source>
        <translation>已接近</translation>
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
        <source>{name} needs a column of numbers beside the label; its columns are {columns}.</source>
        <translation>{name} 除标签外还需要一列数字；它的列有 {columns}。</translation>
    </message>
    <message>
        <source>“{column}” is empty or has over {limit} different values, so it cannot be the label.</source>
        <translation>“{column}”为空或有超过 {limit} 个不同的值，不能作为标签。</translation>
    </message>
    <message>
        <source>{name} needs a label column, with a few different values, beside the features; its columns are {columns}.</source>
        <translation>{name} 除特征外还需要一个只取少数几个值的标签列；它的列有 {columns}。</translation>
    </message>
    <message>
        <source>“{value}” cannot be both green and red.</source>
        <translation>“{value}”不能既是绿色又是红色。</translation>
    </message>
    <message>
        <source>“{column}” cannot be both a feature and the label.</source>
        <translation>“{column}”不能既是特征又是标签。</translation>
    </message>
    <message>
        <source>“{column}” is chosen twice; features must differ.</source>
        <translation>“{column}”被选了两次；特征不能重复。</translation>
    </message>
    <message>
        <source>“{column}” holds no usable numbers (line {line} has “{cell}”), so it cannot be a feature.</source>
        <translation>“{column}”没有可用的数字（第 {line} 行是“{cell}”），不能作为特征。</translation>
    </message>
    <message>
        <source>“{column}” has no value “{value}”; its values are {values}.</source>
        <translation>“{column}”没有“{value}”这个值；它的值有 {values}。</translation>
    </message>
    <message>
        <source>Skipped {count:,} rows with a missing or unusable value or another label (lines {lines}).</source>
        <translation>跳过了 {count:,} 行：值缺失、不可用或属于其他标签（第 {lines} 行）。</translation>
    </message>
    <message>
        <source>Skipped 1 row with a missing or unusable value or another label (line {line}).</source>
        <translation>跳过了 1 行：值缺失、不可用或属于其他标签（第 {line} 行）。</translation>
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
        <source>The comma of “{cell}” in line {line} could mark decimals or thousands; write “{column}” with decimal points and without thousands marks.</source>
        <translation>第 {line} 行“{cell}”中的逗号可能是小数点，也可能是千位分隔符；请把“{column}”写成带小数点、不带千位分隔符的形式。</translation>
    </message>
    <message>
        <source>The features differ: the weights use {features}, and {name} has {columns}; give --x once for each feature.</source>
        <translation>特征不一致：权重使用 {features}，而 {name} 含有 {columns}；请为每个特征给出一次 --x。</translation>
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
        <source>{name} is over the limit of 1 GB.</source>
        <translation>{name} 超过了 1 GB 的上限。</translation>
    </message>
    <message>
        <source>There is no file {path}.</source>
        <translation>没有 {path} 这个文件。</translation>
    </message>
    <message>
        <source>{name} cannot be read: {reason}.</source>
        <translation>无法读取 {name}：{reason}。</translation>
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
        <source>A clean picture, at print resolution.</source>
        <translation>印刷分辨率的干净图片。</translation>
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
        <source>No scaling, fast annealing and a hasty stop: it often stalls.</source>
        <translation>不缩放、退火快、停得急：常常会停滞。</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>损失取对数</translation>
    </message>
    <message>
        <source>Show small losses as clearly as large ones.</source>
        <translation>让小的损失和大的一样看得清楚。</translation>
    </message>
    <message>
        <source>Log steps</source>
        <translation>步数取对数</translation>
    </message>
    <message>
        <source>Spread the first steps out.</source>
        <translation>把最初几步展开。</translation>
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
        <source>Open the lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open the built-in lesson.</source>
        <translation>打开内置课程。</translation>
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
        <source>Rub out points and probes.</source>
        <translation>擦掉点和探针。</translation>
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
        <source>Random line</source>
        <translation>随机直线</translation>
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
        <source>Compare three values…</source>
        <translation>比较三个取值…</translation>
    </message>
    <message>
        <source>Run one setting at three values, side by side.</source>
        <translation>用同一设置的三个取值并排训练。</translation>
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
        <source>Fit</source>
        <translation>适合</translation>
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
        <source>Full screen, in large type, for a projector.</source>
        <translation>全屏、大字号，适合投影。</translation>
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
        <source>All controls, while presenting</source>
        <translation>演示时显示全部控件</translation>
    </message>
    <message>
        <source>Show or hide all the controls.</source>
        <translation>显示或隐藏全部控件。</translation>
    </message>
    <message>
        <source>Play, or next scene</source>
        <translation>播放或下一场景</translation>
    </message>
    <message>
        <source>Play this scene&apos;s run, finish it, or go to the next scene.</source>
        <translation>播放本场景的训练、完成它，或转到下一场景。</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>上一场景</translation>
    </message>
    <message>
        <source>Go to the scene before.</source>
        <translation>转到上一个场景。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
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
        <source>Caption and controls…</source>
        <translation>说明与控件…</translation>
    </message>
    <message>
        <source>Write the caption, and choose what is presented.</source>
        <translation>撰写说明文字，并选择演示时显示的内容。</translation>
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
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Next panel</source>
        <translation>下一个面板</translation>
    </message>
    <message>
        <source>Show the next panel.</source>
        <translation>显示下一个面板。</translation>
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
        <source>Press Space to train. Click to add points, or drag the line.</source>
        <translation>按空格键开始训练。单击可添加点，也可以拖动直线。</translation>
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
        <source>The share of the training points that are called right.</source>
        <translation>训练点中被判对的比例。</translation>
    </message>
    <message>
        <source>{share} right</source>
        <translation>正确率 {share}</translation>
    </message>
    <message>
        <source>Alpha at this step, after annealing.</source>
        <translation>这一步退火之后的学习率。</translation>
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
        <source>In the data&apos;s own units. Type a number to set the line by hand.</source>
        <translation>使用数据的原始单位。输入数字即可手动设定直线。</translation>
    </message>
    <message>
        <source>{count} weights. Typing them is for degree 1.</source>
        <translation>共 {count} 个权重。只有次数为 1 时才能输入。</translation>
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
        <source>Compare three values</source>
        <translation>比较三个取值</translation>
    </message>
    <message>
        <source>The setting to vary.</source>
        <translation>要改变的设置。</translation>
    </message>
    <message>
        <source>All three run on the same seed and start. The middle one stays live.</source>
        <translation>三次训练使用相同的种子和起点。中间那个可以继续操作。</translation>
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
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>annealing</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>green where p ≥ the decision threshold</source>
        <translation>p ≥ 判定阈值时为绿色</translation>
    </message>
    <message>
        <source>w ← w − α · (Xᵀ·E / batch + λ/m · w)</source>
        <translation>w ← w − α · (Xᵀ·E / 批大小 + λ/m · w)</translation>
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
        <source>wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>middle drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>add a point of the chosen class</source>
        <translation>添加一个所选类别的点</translation>
    </message>
    <message>
        <source>add a point of the other class</source>
        <translation>添加一个另一类别的点</translation>
    </message>
    <message>
        <source>move a point, the line or its handles</source>
        <translation>移动点、直线或它的手柄</translation>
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
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>This sheet needs a column of numbers and a column of classes.</source>
        <translation>这个工作表需要一列数字和一列类别。</translation>
    </message>
    <message>
        <source>Pick the columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>{count:,} points.</source>
        <translation>共 {count:,} 个点。</translation>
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
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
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
        <source>none: one feature</source>
        <translation>无：只用一个特征</translation>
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
        <source>Controls to show while presenting, up to {count}</source>
        <translation>演示时显示的控件，最多 {count} 个</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>PageDown plays the run before it moves on</source>
        <translation>按 PageDown 先播放训练，再转到下一场景</translation>
    </message>
    <message>
        <source>Show the panel while presenting</source>
        <translation>演示时显示面板</translation>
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
        <source>Point size by loss</source>
        <translation>按损失显示点的大小</translation>
    </message>
    <message>
        <source>Swell each point with its own loss.</source>
        <translation>每个点随自身的损失而变大。</translation>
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
        <source>Ring the points that are called wrongly.</source>
        <translation>圈出被判错的点。</translation>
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
        <source>Earlier lines</source>
        <translation>之前的直线</translation>
    </message>
    <message>
        <source>Show the last few steps&apos; lines, fading.</source>
        <translation>以渐淡的方式显示前几步的直线。</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Best possible line</source>
        <translation>最优直线</translation>
    </message>
    <message>
        <source>Once training has begun, show the boundary with the lowest loss.</source>
        <translation>训练开始后，显示损失最低的边界。</translation>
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
        <source>Show the weights as an arrow: across the line, towards green.</source>
        <translation>用箭头表示权重：横穿直线，指向绿色一侧。</translation>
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
        <source>Click to add a point. Drag a point or the line to move it.</source>
        <translation>单击添加点。拖动点或直线可以移动它。</translation>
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
        <source>held out</source>
        <translation>留出</translation>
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
        <source>The loss over two of the weights. Click to set them.</source>
        <translation>损失随其中两个权重的变化。单击可设定它们。</translation>
    </message>
    <message>
        <source>slice at {name} = {value}</source>
        <translation>切片位于 {name} = {value}</translation>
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
        <source>Some points can be put on their right side at no cost to the others, so there is no best weight for {unbounded}: it would grow for ever without a penalty λ.</source>
        <translation>有些点可以被分到正确的一侧而不损害其他点，所以{unbounded}没有最优权重：若无惩罚 λ，它会无限增大。</translation>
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
        <source>It overfits: the held-out loss has risen from {lowest} to {held}.</source>
        <translation>过拟合了：留出损失已从 {lowest} 升到 {held}。</translation>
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
        <source>{name} is a table, whose columns {columns} would be lost.</source>
        <translation>{name} 是表格，其中的列 {columns} 将会丢失。</translation>
    </message>
    <message>
        <source>{name} is a table of {old:,} rows, and only {new:,} would be written.</source>
        <translation>{name} 是有 {old:,} 行的表格，而这次只会写入 {new:,} 行。</translation>
    </message>
    <message>
        <source>{name} is a document, whose points and runs would be lost.</source>
        <translation>{name} 是文档，其中的点和训练记录将会丢失。</translation>
    </message>
    <message>
        <source>Choose the green one with --positive, and the red one with --negative unless it is all the others.</source>
        <translation>请用 --positive 指定绿色类；除非其余的值都算红色，否则再用 --negative 指定红色类。</translation>
    </message>
    <message>
        <source>The sheets {sheets} all hold data.</source>
        <translation>工作表 {sheets} 都含有数据。</translation>
    </message>
    <message>
        <source>Give --x and --label to use the first that has those columns ({sheet} has {columns}).</source>
        <translation>请给出 --x 和 --label，将使用第一个含有这些列的工作表（{sheet} 有 {columns}）。</translation>
    </message>
    <message>
        <source>Give --x for each feature, from: {columns}.</source>
        <translation>请为每个特征给出 --x，可选：{columns}。</translation>
    </message>
    <message>
        <source>No column of {name} has just two values.</source>
        <translation>{name} 中没有恰好只含两个值的列。</translation>
    </message>
    <message>
        <source>Choose the label with --label and its green value with --positive, from: {columns}.</source>
        <translation>请用 --label 指定标签列，用 --positive 指定绿色值，可选：{columns}。</translation>
    </message>
    <message>
        <source>Choose the label with --label, from: {columns}.</source>
        <translation>请用 --label 指定标签列，可选：{columns}。</translation>
    </message>
    <message>
        <source>The heading of “{column}” makes “{value}” green, but its values are {values}.</source>
        <translation>“{column}”的列名把“{value}”定为绿色，但它的值是 {values}。</translation>
    </message>
    <message>
        <source>“{column}” has more than two values: {values}.</source>
        <translation>“{column}”的值不止两个：{values}。</translation>
    </message>
    <message>
        <source>The only numbers are in {columns}, which may just identify the rows.</source>
        <translation>只有 {columns} 含有数字，而它可能只是行的编号。</translation>
    </message>
    <message>
        <source>Of the {count:,} features, only {most} can be shown.</source>
        <translation>{count:,} 个特征中只能显示 {most} 个。</translation>
    </message>
    <message>
        <source>Each of {columns} has few enough values to be the label.</source>
        <translation>{columns} 的取值都很少，都可能是标签。</translation>
    </message>
    <message>
        <source>The likeliest label is “{column}”, but it does not have just two values.</source>
        <translation>最可能的标签是“{column}”，但它并非恰好只有两个值。</translation>
    </message>
    <message>
        <source>“{column}” goes up by 1 in each row, so it could be a row number or a feature.</source>
        <translation>“{column}”逐行加 1，可能是行号，也可能是特征。</translation>
    </message>
    <message>
        <source>There are no usable values in {columns}.</source>
        <translation>{columns} 中没有可用的值。</translation>
    </message>
    <message>
        <source>Numbers are mixed with text in {columns}, and a feature needs plain numbers.</source>
        <translation>{columns} 中数字与文字混杂，而特征必须是纯数字。</translation>
    </message>
    <message>
        <source>All rows where “{label}” is {values} were skipped for a missing or unusable value in {columns} (first in line {line}), so that class is empty; fill in the values, or choose other features.</source>
        <translation>“{label}”为 {values} 的行都因 {columns} 缺失或不可用而被跳过（首次在第 {line} 行），这个类别因此为空；请补全这些值，或改选其他特征。</translation>
    </message>
    <message>
        <source>{name} has {count:,} columns, which is over the limit of {limit:,}.</source>
        <translation>{name} 有 {count:,} 列，超过了 {limit:,} 列的上限。</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells; put quotes round any name or number that contains the separator, or # before a title.</source>
        <translation>第 {line} 行有 {names} 个列名，但下面的行有 {cells} 个单元格；请给含分隔符的名称或数字加上引号，或在标题前加 #。</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, could be a title, or name all columns but the first; put # before a title, or give the first column a name.</source>
        <translation>第 {line} 行“{text}”可能是标题，也可能是除第一列外的列名；请在标题前加 #，或给第一列起个名字。</translation>
    </message>
    <message>
        <source>{name} is an ARFF file, which is not read; save it as CSV.</source>
        <translation>{name} 是 ARFF 文件，无法读取；请另存为 CSV。</translation>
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
        <source>{notice} Edit ▸ Bring back earlier work has more.</source>
        <translation>{notice}“编辑 ▸ 找回之前的内容”里还有更多。</translation>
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
        <source>To keep this change in the lesson, choose Scenes ▸ Update this scene.</source>
        <translation>要把这个修改保留在课程中，请选择“场景 ▸ 更新本场景”。</translation>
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
        <source>The loss at every step. Click or drag to go to a step.</source>
        <translation>每一步的损失。单击或拖动可转到某一步。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>held out {loss}</source>
        <translation>留出 {loss}</translation>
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
        <source>The model as one neuron, with the last probe&apos;s numbers on its wires.</source>
        <translation>把模型画成一个神经元，连线上是最后一个探针的数值。</translation>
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
        <source>Right and wrong calls, and the ROC curve with the decision threshold&apos;s dot.</source>
        <translation>判对和判错的数量，以及标有判定阈值的 ROC 曲线。</translation>
    </message>
    <message>
        <source>The right and wrong calls</source>
        <translation>判对与判错的数目</translation>
    </message>
    <message>
        <source>Score the held-out points instead of the training points.</source>
        <translation>对留出点而不是训练点评分。</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>{count:,} held-out points</source>
        <translation>{count:,} 个留出点</translation>
    </message>
    <message>
        <source>{count:,} training points</source>
        <translation>{count:,} 个训练点</translation>
    </message>
    <message>
        <source>ROC: recall</source>
        <translation>ROC：召回率</translation>
    </message>
    <message>
        <source>false alarm rate</source>
        <translation>误报率</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>ROC area</source>
        <translation>ROC 面积</translation>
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
        <source>called green</source>
        <translation>判为绿</translation>
    </message>
    <message>
        <source>called red</source>
        <translation>判为红</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Look along the line. Drag the handle to scale the weights, or the threshold.</source>
        <translation>顺着直线看过去。拖动手柄可缩放权重，也可以拖动阈值。</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Show the sigmoid, the smooth stand-in for the perceptron&apos;s step.</source>
        <translation>显示 Sigmoid，即感知机阶跃的平滑替代。</translation>
    </message>
    <message>
        <source>scaled distance from the line</source>
        <translation>到直线的距离（已缩放）</translation>
    </message>
    <message>
        <source>perceptron&apos;s step</source>
        <translation>感知机的阶跃</translation>
    </message>
    <message>
        <source>score ÷ length of the weights</source>
        <translation>得分 ÷ 权重的长度</translation>
    </message>
    <message>
        <source>There is no line to look along yet. Train, or take a random line.</source>
        <translation>还没有直线可看。请先训练，或取一条随机直线。</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>distance from the line</source>
        <translation>到直线的距离</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>This step&apos;s arithmetic: the batch, the gradient and the update.</source>
        <translation>这一步的运算：批次、梯度和更新。</translation>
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
    <message>
        <source>Use log axes.</source>
        <translation>使用对数坐标轴。</translation>
    </message>
</context>
</TS>
