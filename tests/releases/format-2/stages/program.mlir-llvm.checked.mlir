module attributes {toy.thorough} {
  llvm.mlir.global private constant @toyrt.string_293("program.toy:4:3: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_292("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_291("program.toy:4:3: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_290("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_289("program.toy:4:3: error: use after free: 'vector.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_288("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_287("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_286("program.toy:4:3: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_285("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_284("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_283("program.toy:15:21: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_282("program.toy:15:21: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_281("program.toy:15:21: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_280("program.toy:15:21: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_279("program.toy:15:21: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_278("program.toy:15:21: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_277("program.toy:15:21: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_276("program.toy:15:21: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_275("program.toy:15:21: error: use after free: 'vector.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_274("program.toy:15:21: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_273("program.toy:15:21: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_272("program.toy:13:32: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_271("program.toy:13:32: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_270("program.toy:13:17: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_269("program.toy:13:17: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_268("program.toy:13:17: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_267("program.toy:13:17: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_266("program.toy:13:17: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_265("program.toy:13:17: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_264("program.toy:13:17: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_263("program.toy:13:17: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_262("program.toy:13:17: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_261("program.toy:13:17: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_260("program.toy:13:17: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_259("program.toy:13:17: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_258("program.toy:13:9: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_257("program.toy:13:9: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_256("program.toy:13:9: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_255("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_254("program.toy:13:9: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_253("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_252("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_251("program.toy:13:9: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_250("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_249("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_248("program.toy:13:9: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_247("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_246("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_245("program.toy:13:9: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_244("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_243("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_242("program.toy:13:9: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_241("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_240("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_239("program.toy:13:15: error: use after free: 'vector.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_238("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_237("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_236("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_235("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_234("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_233("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_232("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_231("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_230("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_229("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_228("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_227("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_226("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_225("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_224("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_223("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_222("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_221("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_220("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_219("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_218("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_217("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_216("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_215("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_214("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_213("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_212("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_211("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_210("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_209("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_208("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_207("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_206("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_205("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_204("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_203("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_202("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_201("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_200("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_199("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_198("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_197("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_196("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_195("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_194("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_193("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_192("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_191("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_190("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_189("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_188("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_187("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_186("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_185("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_184("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_183("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_182("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_181("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_180("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_179("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_178("program.toy:13:15: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_177("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_176("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_175("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_174("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_173("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_172("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_171("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_170("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_169("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_168("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_167("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_166("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_165("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_164("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_163("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_162("program.toy:13:15: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_161("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_160("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_159("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_158("program.toy:13:15: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_157("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_156("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_155("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_154("program.toy:13:15: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_153("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_152("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_151("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_150("program.toy:13:15: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_149("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_148("program.toy:13:15: error: a load's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_147("program.toy:13:15: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_146("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_145("program.toy:13:15: error: a store's subscript \01 is out of range for axis 1, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_144("program.toy:13:15: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_143("program.toy:13:15: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_142("program.toy:13:15: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_141("program.toy:13:15: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_140("program.toy:13:15: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_139("program.toy:13:15: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_138("program.toy:13:15: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_137("program.toy:13:15: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_136("program.toy:13:15: error: integer division by zero\00")
  llvm.func @toyrt.unreserve(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_135("program.toy:13:15: error: cannot allocate a tensor of shape 256x32: it needs 65536 bytes\00")
  llvm.func @toyrt.reserve(!llvm.ptr, f64, i64) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string_134("program.toy:12:33: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_133("program.toy:12:33: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_132("program.toy:12:33: error: use after free: 'vector.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_131("program.toy:12:33: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_130("program.toy:12:33: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_129("program.toy:4:3: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_128("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_127("program.toy:4:3: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_126("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_125("program.toy:4:3: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_124("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_123("program.toy:4:3: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_122("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_121("program.toy:4:3: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_120("program.toy:4:3: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_119("program.toy:4:3: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_118("program.toy:4:3: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_117("program.toy:15:21: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_116("program.toy:15:21: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_115("program.toy:15:21: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_114("program.toy:15:21: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_113("program.toy:15:21: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_112("program.toy:15:21: error: integer division by zero\00")
  llvm.mlir.global private constant @toyrt.string_111("program.toy:15:21: error: integer division overflows: the least index is divided by -1\00")
  llvm.mlir.global private constant @toyrt.string_110("program.toy:15:21: error: integer division by zero\00")
  llvm.func @toyrt.free_rest(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_109("program.toy:16:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_108("program.toy:16:3: error: double free: this buffer is already freed\00")
  llvm.func @toyrt.print(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_107("program.toy:16:3: error: use after free: 'toy.print' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_106("program.toy:4:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_105("program.toy:4:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_104("program.toy:6:11: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_103("program.toy:6:11: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_102("program.toy:6:11: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_101("program.toy:6:11: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_100("program.toy:6:11: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_99("program.toy:6:11: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_98("program.toy:6:11: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_97("program.toy:6:11: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_96("program.toy:6:11: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_95("program.toy:6:11: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_94("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_93("program.toy:5:5: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_92("program.toy:5:5: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_91("program.toy:4:3: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_90("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_89("program.toy:4:3: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_88("program.toy:4:3: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_87("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_86("program.toy:8:10: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_85("program.toy:8:10: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_84("program.toy:8:10: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_83("program.toy:4:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_82("program.toy:4:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_81("program.toy:4:3: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_80("program.toy:4:3: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_79("program.toy:4:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_78("program.toy:4:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_77("program.toy:4:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_76("program.toy:4:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_75("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_74("program.toy:6:11: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_73("program.toy:6:11: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_72("program.toy:6:11: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_71("program.toy:6:11: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_70("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_69("program.toy:5:5: error: use after free: 'memref.copy' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_68("program.toy:5:5: error: use after free: 'memref.copy' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_67("program.toy:5:5: error: 'memref.copy' has the sizes \01 and \01 on axis 0\00")
  llvm.mlir.global private constant @toyrt.string_66("program.toy:5:5: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_65("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_64("program.toy:16:22: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_63("program.toy:16:22: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_62("program.toy:16:22: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_61("program.toy:16:22: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_60("program.toy:16:22: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_59("program.toy:15:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_58("program.toy:15:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_57("\0A\00")
  llvm.mlir.global private constant @toyrt.string_56("large \00")
  llvm.mlir.global private constant @toyrt.string_55("program.toy:15:3: error: use after free: 'toy.print_line' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_54("program.toy:15:21: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_53("program.toy:15:21: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_52("program.toy:15:21: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_51("program.toy:15:21: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_50("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_49("program.toy:15:21: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_48("program.toy:15:21: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_47("program.toy:15:39: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_46("program.toy:15:39: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_45("program.toy:15:27: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_44("program.toy:15:27: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_43("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_42("program.toy:15:21: error: a size must be a whole number, not negative and at most 2^53, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_41("program.toy:15:27: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_40("program.toy:15:27: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_39("program.toy:15:27: error: use after free: 'vector.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_38("program.toy:15:27: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_37("program.toy:15:27: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_36("program.toy:14:13: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_35("program.toy:14:13: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_34("program.toy:14:13: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_33("program.toy:14:13: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_32("program.toy:14:13: error: use after free: 'memref.load' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_31("program.toy:14:13: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.func @toyrt.poll(!llvm.ptr) -> i32 attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_30("program.toy:14:20: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_29("program.toy:14:20: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_28("program.toy:14:20: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_27("program.toy:14:20: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_26("program.toy:14:20: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_25("program.toy:14:20: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_24("program.toy:14:20: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_23("program.toy:14:20: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_22("program.toy:14:20: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_21("program.toy:14:20: error: a store's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_20("program.toy:14:20: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.mlir.global private constant @toyrt.string_19("program.toy:13:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_18("program.toy:13:3: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_17("program.toy:13:3: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_16("program.toy:13:3: error: double free: this buffer is already freed\00")
  llvm.func @toyrt.write(!llvm.ptr, i64, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_15("\0A\00")
  llvm.func @toyrt.print_open(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_14("program.toy:13:3: error: use after free: 'toy.print_line' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_13("program.toy:13:3: error: use after free: 'toy.print_line' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_12("program.toy:13:32: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_11("program.toy:13:32: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_10("program.toy:13:32: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.mlir.global private constant @toyrt.string_9("program.toy:13:32: error: double free: this buffer is already freed\00")
  llvm.mlir.global private constant @toyrt.string_8("program.toy:13:32: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_7("program.toy:13:9: error: use after free: 'memref.store' uses a buffer that has been freed\00")
  llvm.mlir.global private constant @toyrt.string_6("program.toy:13:9: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_5("program.toy:13:9: error: this buffer is freed, but 'memref.alloc' did not make it\00")
  llvm.func @toyrt.quarantine(!llvm.ptr, !llvm.ptr) -> i32
  llvm.mlir.global private constant @toyrt.string_4("program.toy:13:9: error: double free: this buffer is already freed\00")
  llvm.func @toyrt.is_freed(!llvm.ptr) -> i32
  llvm.mlir.global private constant @toyrt.string_3("program.toy:13:9: error: a load's subscript \01 is out of range for axis 0, of size \01\00")
  llvm.mlir.global private constant @toyrt.string_2("program.toy:13:9: error: a view reaches element \01 of a buffer of size \01\00")
  llvm.mlir.global private constant @toyrt.string_1("program.toy:13:15: error: cannot allocate a tensor of shape 200x200: it needs 320000 bytes\00")
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_0("program.toy:12:11: error: a view reaches element \01 of a buffer of size \01\00")
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("program.toy:12:33: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(4.800000e+05 : f64) : f64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(32 : i64) : i64
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(200 : i64) : i64
    %7 = llvm.mlir.constant(-1 : i64) : i64
    %8 = llvm.mlir.constant(300 : i64) : i64
    %9 = llvm.mlir.constant(60000 : i64) : i64
    %10 = llvm.mlir.constant(3.200000e+05 : f64) : f64
    %11 = llvm.mlir.constant(18 : i64) : i64
    %12 = llvm.mlir.constant(40000 : i64) : i64
    %13 = llvm.mlir.constant(64 : i64) : i64
    %14 = llvm.alloca %13 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %15 = llvm.mlir.constant(2 : i64) : i64
    %16 = llvm.mlir.constant(64 : i64) : i64
    %17 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %18 = llvm.mlir.constant(6.400000e+01 : f64) : f64
    %19 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %20 = llvm.alloca %13 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %21 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %22 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %23 = llvm.mlir.constant(0 : i64) : i64
    %24 = llvm.mlir.constant(4.000000e+01 : f64) : f64
    %25 = llvm.mlir.constant(5 : i64) : i64
    %26 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %27 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %28 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %29 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %30 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %31 = llvm.mlir.constant(3 : i64) : i64
    %32 = llvm.mlir.constant(4 : i64) : i64
    %33 = llvm.mlir.constant(1 : i64) : i64
    %34 = llvm.alloca %33 x i64 : (i64) -> !llvm.ptr
    llvm.store %23, %34 : i64, !llvm.ptr
    %35 = llvm.mlir.constant(7 : i64) : i64
    %36 = llvm.mlir.constant(65536 : i64) : i64
    %37 = llvm.mlir.constant(-1 : i64) : i64
    %38 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %39 = llvm.mlir.constant(dense<3.000000e+00> : vector<4xf64>) : vector<4xf64>
    %40 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf64>) : vector<4xf64>
    %41 = llvm.mlir.constant(dense<1.000000e+01> : vector<4xf64>) : vector<4xf64>
    %42 = llvm.mlir.constant(1.000000e+01 : f64) : f64
    %43 = llvm.mlir.constant(9007199254740992.0 : f64) : f64
    %44 = llvm.mlir.constant(1.600000e+01 : f64) : f64
    %45 = llvm.mlir.constant(false) : i1
    %46 = llvm.mlir.constant(28 : i64) : i64
    %47 = llvm.mlir.constant(16 : i64) : i64
    %48 = llvm.mlir.constant(23 : i64) : i64
    %49 = llvm.mlir.constant(2 : i64) : i64
    %50 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %51 = llvm.call @toyrt.allocate(%arg0, %0, %50) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %52 = llvm.mlir.zero : !llvm.ptr
    %53 = llvm.icmp "eq" %51, %52 : !llvm.ptr
    llvm.cond_br %53, ^bb284, ^bb1
  ^bb1:
    llvm.br ^bb2(%2 : i64)
  ^bb2(%54: i64):
    %55 = llvm.icmp "slt" %54, %3 : i64
    llvm.cond_br %55, ^bb3, ^bb5
  ^bb3:
    %56 = llvm.mlir.zero : !llvm.ptr
    %57 = llvm.call @toy.main.chunk(%arg0, %56, %54, %51) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr) -> i32
    %58 = llvm.icmp "ne" %57, %4 : i32
    llvm.cond_br %58, ^bb284, ^bb4
  ^bb4:
    %59 = llvm.add %54, %5 : i64
    llvm.br ^bb2(%59 : i64)
  ^bb5:
    %60 = llvm.add %6, %7 : i64
    %61 = llvm.mul %60, %8 : i64
    %62 = llvm.add %2, %61 : i64
    %63 = llvm.mul %5, %6 : i64
    %64 = llvm.add %8, %7 : i64
    %65 = llvm.mul %64, %5 : i64
    %66 = llvm.add %62, %65 : i64
    %67 = llvm.mul %63, %8 : i64
    %68 = llvm.mul %5, %9 : i64
    %69 = llvm.icmp "ult" %66, %68 : i64
    %70 = llvm.icmp "eq" %67, %2 : i64
    %71 = llvm.or %69, %70 : i1
    llvm.cond_br %71, ^bb7, ^bb6
  ^bb6:
    %72 = llvm.sitofp %66 : i64 to f64
    %73 = llvm.sitofp %68 : i64 to f64
    llvm.store %72, %arg0 : f64, !llvm.ptr
    %74 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %73, %74 : f64, !llvm.ptr
    %75 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %75) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb7:
    %76 = llvm.mlir.addressof @toyrt.string_1 : !llvm.ptr
    %77 = llvm.call @toyrt.allocate(%arg0, %10, %76) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %78 = llvm.mlir.zero : !llvm.ptr
    %79 = llvm.icmp "eq" %77, %78 : !llvm.ptr
    llvm.cond_br %79, ^bb284, ^bb8
  ^bb8:
    llvm.br ^bb9(%2 : i64)
  ^bb9(%80: i64):
    %81 = llvm.icmp "slt" %80, %11 : i64
    llvm.cond_br %81, ^bb10, ^bb12
  ^bb10:
    %82 = llvm.mlir.zero : !llvm.ptr
    %83 = llvm.call @toy.main.chunk_0(%arg0, %82, %80, %51, %77) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> i32
    %84 = llvm.icmp "ne" %83, %4 : i32
    llvm.cond_br %84, ^bb284, ^bb11
  ^bb11:
    %85 = llvm.add %80, %5 : i64
    llvm.br ^bb9(%85 : i64)
  ^bb12:
    %86 = llvm.add %12, %7 : i64
    %87 = llvm.mul %86, %5 : i64
    %88 = llvm.add %2, %87 : i64
    %89 = llvm.mul %5, %12 : i64
    %90 = llvm.mul %5, %6 : i64
    %91 = llvm.mul %90, %6 : i64
    %92 = llvm.icmp "ult" %88, %91 : i64
    %93 = llvm.icmp "eq" %89, %2 : i64
    %94 = llvm.or %92, %93 : i1
    llvm.cond_br %94, ^bb14, ^bb13
  ^bb13:
    %95 = llvm.sitofp %88 : i64 to f64
    %96 = llvm.sitofp %91 : i64 to f64
    llvm.store %95, %arg0 : f64, !llvm.ptr
    %97 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %96, %97 : f64, !llvm.ptr
    %98 = llvm.mlir.addressof @toyrt.string_2 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %98) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb14:
    llvm.br ^bb15(%2 : i64)
  ^bb15(%99: i64):
    %100 = llvm.icmp "slt" %99, %15 : i64
    llvm.cond_br %100, ^bb16, ^bb18
  ^bb16:
    %101 = llvm.mlir.zero : !llvm.ptr
    %102 = llvm.call @toy.main.chunk_1(%arg0, %101, %99, %77, %14) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> i32
    %103 = llvm.icmp "ne" %102, %4 : i32
    llvm.cond_br %103, ^bb284, ^bb17
  ^bb17:
    %104 = llvm.add %99, %5 : i64
    llvm.br ^bb15(%104 : i64)
  ^bb18:
    %105 = llvm.intr.smin(%15, %16) : (i64, i64) -> i64
    llvm.br ^bb19(%2, %17 : i64, f64)
  ^bb19(%106: i64, %107: f64):
    %108 = llvm.icmp "slt" %106, %105 : i64
    llvm.cond_br %108, ^bb20, ^bb23
  ^bb20:
    %109 = llvm.icmp "ult" %106, %16 : i64
    llvm.cond_br %109, ^bb22, ^bb21
  ^bb21:
    %110 = llvm.sitofp %106 : i64 to f64
    llvm.store %110, %arg0 : f64, !llvm.ptr
    %111 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %18, %111 : f64, !llvm.ptr
    %112 = llvm.mlir.addressof @toyrt.string_3 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %112) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb22:
    %113 = llvm.getelementptr %14[%106] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %114 = llvm.load %113 : !llvm.ptr -> f64
    %115 = llvm.fadd %107, %114 : f64
    %116 = llvm.add %106, %5 : i64
    llvm.br ^bb19(%116, %115 : i64, f64)
  ^bb23:
    %117 = llvm.call @toyrt.is_freed(%77) : (!llvm.ptr) -> i32
    %118 = llvm.icmp "eq" %117, %4 : i32
    llvm.cond_br %118, ^bb25, ^bb24
  ^bb24:
    %119 = llvm.mlir.addressof @toyrt.string_4 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %119) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb25:
    %120 = llvm.call @toyrt.quarantine(%arg0, %77) : (!llvm.ptr, !llvm.ptr) -> i32
    %121 = llvm.trunc %120 : i32 to i1
    llvm.cond_br %121, ^bb27, ^bb26
  ^bb26:
    %122 = llvm.mlir.addressof @toyrt.string_5 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %122) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb27:
    %123 = llvm.mlir.addressof @toyrt.string_6 : !llvm.ptr
    %124 = llvm.call @toyrt.allocate(%arg0, %19, %123) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %125 = llvm.mlir.zero : !llvm.ptr
    %126 = llvm.icmp "eq" %124, %125 : !llvm.ptr
    llvm.cond_br %126, ^bb284, ^bb28
  ^bb28:
    %127 = llvm.call @toyrt.is_freed(%124) : (!llvm.ptr) -> i32
    %128 = llvm.icmp "eq" %127, %4 : i32
    llvm.cond_br %128, ^bb30, ^bb29
  ^bb29:
    %129 = llvm.mlir.addressof @toyrt.string_7 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %129) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb30:
    llvm.store %107, %124 : f64, !llvm.ptr
    llvm.br ^bb31(%2 : i64)
  ^bb31(%130: i64):
    %131 = llvm.icmp "slt" %130, %15 : i64
    llvm.cond_br %131, ^bb32, ^bb34
  ^bb32:
    %132 = llvm.mlir.zero : !llvm.ptr
    %133 = llvm.call @toy.main.chunk_2(%arg0, %132, %130, %51, %20) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> i32
    %134 = llvm.icmp "ne" %133, %4 : i32
    llvm.cond_br %134, ^bb284, ^bb33
  ^bb33:
    %135 = llvm.add %130, %5 : i64
    llvm.br ^bb31(%135 : i64)
  ^bb34:
    llvm.br ^bb35(%2, %21 : i64, f64)
  ^bb35(%136: i64, %137: f64):
    %138 = llvm.icmp "slt" %136, %105 : i64
    llvm.cond_br %138, ^bb36, ^bb39
  ^bb36:
    %139 = llvm.icmp "ult" %136, %16 : i64
    llvm.cond_br %139, ^bb38, ^bb37
  ^bb37:
    %140 = llvm.sitofp %136 : i64 to f64
    llvm.store %140, %arg0 : f64, !llvm.ptr
    %141 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %18, %141 : f64, !llvm.ptr
    %142 = llvm.mlir.addressof @toyrt.string_8 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %142) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb38:
    %143 = llvm.getelementptr %20[%136] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %144 = llvm.load %143 : !llvm.ptr -> f64
    %145 = llvm.fcmp "uno" %137, %137 : f64
    %146 = llvm.fcmp "ogt" %137, %144 : f64
    %147 = llvm.select %146, %137, %144 : i1, f64
    %148 = llvm.select %145, %22, %147 : i1, f64
    %149 = llvm.add %136, %5 : i64
    llvm.br ^bb35(%149, %148 : i64, f64)
  ^bb39:
    %150 = llvm.call @toyrt.is_freed(%51) : (!llvm.ptr) -> i32
    %151 = llvm.icmp "eq" %150, %4 : i32
    llvm.cond_br %151, ^bb41, ^bb40
  ^bb40:
    %152 = llvm.mlir.addressof @toyrt.string_9 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %152) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb41:
    %153 = llvm.call @toyrt.quarantine(%arg0, %51) : (!llvm.ptr, !llvm.ptr) -> i32
    %154 = llvm.trunc %153 : i32 to i1
    llvm.cond_br %154, ^bb43, ^bb42
  ^bb42:
    %155 = llvm.mlir.addressof @toyrt.string_10 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %155) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb43:
    %156 = llvm.mlir.addressof @toyrt.string_11 : !llvm.ptr
    %157 = llvm.call @toyrt.allocate(%arg0, %19, %156) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %158 = llvm.mlir.zero : !llvm.ptr
    %159 = llvm.icmp "eq" %157, %158 : !llvm.ptr
    llvm.cond_br %159, ^bb284, ^bb44
  ^bb44:
    %160 = llvm.call @toyrt.is_freed(%157) : (!llvm.ptr) -> i32
    %161 = llvm.icmp "eq" %160, %4 : i32
    llvm.cond_br %161, ^bb46, ^bb45
  ^bb45:
    %162 = llvm.mlir.addressof @toyrt.string_12 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %162) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb46:
    llvm.store %137, %157 : f64, !llvm.ptr
    %163 = llvm.call @toyrt.is_freed(%124) : (!llvm.ptr) -> i32
    %164 = llvm.icmp "eq" %163, %4 : i32
    llvm.cond_br %164, ^bb48, ^bb47
  ^bb47:
    %165 = llvm.mlir.addressof @toyrt.string_13 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %165) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb48:
    %166 = llvm.call @toyrt.is_freed(%157) : (!llvm.ptr) -> i32
    %167 = llvm.icmp "eq" %166, %4 : i32
    llvm.cond_br %167, ^bb50, ^bb49
  ^bb49:
    %168 = llvm.mlir.addressof @toyrt.string_14 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %168) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb50:
    %169 = llvm.call @toyrt.print_open(%arg0, %124, %23) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %170 = llvm.icmp "ne" %169, %4 : i32
    llvm.cond_br %170, ^bb284, ^bb51
  ^bb51:
    %171 = llvm.call @toyrt.print_open(%arg0, %157, %23) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %172 = llvm.icmp "ne" %171, %4 : i32
    llvm.cond_br %172, ^bb284, ^bb52
  ^bb52:
    %173 = llvm.mlir.addressof @toyrt.string_15 : !llvm.ptr
    %174 = llvm.ptrtoint %173 : !llvm.ptr to i64
    %175 = llvm.call @toyrt.write(%arg0, %23, %174) : (!llvm.ptr, i64, i64) -> i32
    %176 = llvm.icmp "ne" %175, %4 : i32
    llvm.cond_br %176, ^bb284, ^bb53
  ^bb53:
    %177 = llvm.call @toyrt.is_freed(%124) : (!llvm.ptr) -> i32
    %178 = llvm.icmp "eq" %177, %4 : i32
    llvm.cond_br %178, ^bb55, ^bb54
  ^bb54:
    %179 = llvm.mlir.addressof @toyrt.string_16 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %179) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb55:
    %180 = llvm.call @toyrt.quarantine(%arg0, %124) : (!llvm.ptr, !llvm.ptr) -> i32
    %181 = llvm.trunc %180 : i32 to i1
    llvm.cond_br %181, ^bb57, ^bb56
  ^bb56:
    %182 = llvm.mlir.addressof @toyrt.string_17 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %182) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb57:
    %183 = llvm.call @toyrt.is_freed(%157) : (!llvm.ptr) -> i32
    %184 = llvm.icmp "eq" %183, %4 : i32
    llvm.cond_br %184, ^bb59, ^bb58
  ^bb58:
    %185 = llvm.mlir.addressof @toyrt.string_18 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %185) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb59:
    %186 = llvm.call @toyrt.quarantine(%arg0, %157) : (!llvm.ptr, !llvm.ptr) -> i32
    %187 = llvm.trunc %186 : i32 to i1
    llvm.cond_br %187, ^bb61, ^bb60
  ^bb60:
    %188 = llvm.mlir.addressof @toyrt.string_19 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %188) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb61:
    %189 = llvm.mlir.addressof @toyrt.string_20 : !llvm.ptr
    %190 = llvm.call @toyrt.allocate(%arg0, %24, %189) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %191 = llvm.mlir.zero : !llvm.ptr
    %192 = llvm.icmp "eq" %190, %191 : !llvm.ptr
    llvm.cond_br %192, ^bb284, ^bb62
  ^bb62:
    %193 = llvm.icmp "ult" %2, %25 : i64
    llvm.cond_br %193, ^bb64, ^bb63
  ^bb63:
    llvm.store %17, %arg0 : f64, !llvm.ptr
    %194 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %194 : f64, !llvm.ptr
    %195 = llvm.mlir.addressof @toyrt.string_21 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %195) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb64:
    %196 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %197 = llvm.icmp "eq" %196, %4 : i32
    llvm.cond_br %197, ^bb66, ^bb65
  ^bb65:
    %198 = llvm.mlir.addressof @toyrt.string_22 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %198) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb66:
    llvm.store %27, %190 : f64, !llvm.ptr
    %199 = llvm.icmp "ult" %5, %25 : i64
    llvm.cond_br %199, ^bb68, ^bb67
  ^bb67:
    llvm.store %28, %arg0 : f64, !llvm.ptr
    %200 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %200 : f64, !llvm.ptr
    %201 = llvm.mlir.addressof @toyrt.string_23 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %201) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb68:
    %202 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %203 = llvm.icmp "eq" %202, %4 : i32
    llvm.cond_br %203, ^bb70, ^bb69
  ^bb69:
    %204 = llvm.mlir.addressof @toyrt.string_24 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %204) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb70:
    %205 = llvm.getelementptr %190[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %28, %205 : f64, !llvm.ptr
    %206 = llvm.icmp "ult" %15, %25 : i64
    llvm.cond_br %206, ^bb72, ^bb71
  ^bb71:
    llvm.store %29, %arg0 : f64, !llvm.ptr
    %207 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %207 : f64, !llvm.ptr
    %208 = llvm.mlir.addressof @toyrt.string_25 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %208) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb72:
    %209 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %210 = llvm.icmp "eq" %209, %4 : i32
    llvm.cond_br %210, ^bb74, ^bb73
  ^bb73:
    %211 = llvm.mlir.addressof @toyrt.string_26 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %211) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb74:
    %212 = llvm.getelementptr %190[2] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %30, %212 : f64, !llvm.ptr
    %213 = llvm.icmp "ult" %31, %25 : i64
    llvm.cond_br %213, ^bb76, ^bb75
  ^bb75:
    llvm.store %27, %arg0 : f64, !llvm.ptr
    %214 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %214 : f64, !llvm.ptr
    %215 = llvm.mlir.addressof @toyrt.string_27 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %215) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb76:
    %216 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %217 = llvm.icmp "eq" %216, %4 : i32
    llvm.cond_br %217, ^bb78, ^bb77
  ^bb77:
    %218 = llvm.mlir.addressof @toyrt.string_28 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %218) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb78:
    %219 = llvm.getelementptr %190[3] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %28, %219 : f64, !llvm.ptr
    %220 = llvm.icmp "ult" %32, %25 : i64
    llvm.cond_br %220, ^bb80, ^bb79
  ^bb79:
    llvm.store %30, %arg0 : f64, !llvm.ptr
    %221 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %221 : f64, !llvm.ptr
    %222 = llvm.mlir.addressof @toyrt.string_29 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %222) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb80:
    %223 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %224 = llvm.icmp "eq" %223, %4 : i32
    llvm.cond_br %224, ^bb82, ^bb81
  ^bb81:
    %225 = llvm.mlir.addressof @toyrt.string_30 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %225) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb82:
    %226 = llvm.getelementptr %190[4] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %26, %226 : f64, !llvm.ptr
    llvm.br ^bb83(%5, %190 : i64, !llvm.ptr)
  ^bb83(%227: i64, %228: !llvm.ptr):
    %229 = llvm.icmp "slt" %227, %25 : i64
    llvm.cond_br %229, ^bb84, ^bb100
  ^bb84:
    %230 = llvm.load %34 : !llvm.ptr -> i64
    %231 = llvm.add %230, %35 : i64
    llvm.store %231, %34 : i64, !llvm.ptr
    %232 = llvm.icmp "sge" %231, %36 : i64
    llvm.cond_br %232, ^bb85, ^bb87
  ^bb85:
    %233 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %234 = llvm.icmp "ne" %233, %4 : i32
    llvm.cond_br %234, ^bb284, ^bb86
  ^bb86:
    %235 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %236 = llvm.load %235 : !llvm.ptr -> i64
    %237 = llvm.add %231, %236 : i64
    %238 = llvm.mul %237, %37 : i64
    %239 = llvm.load %34 : !llvm.ptr -> i64
    %240 = llvm.add %239, %238 : i64
    llvm.store %240, %34 : i64, !llvm.ptr
    llvm.br ^bb87
  ^bb87:
    %241 = llvm.add %227, %7 : i64
    %242 = llvm.icmp "ult" %241, %25 : i64
    llvm.cond_br %242, ^bb89, ^bb88
  ^bb88:
    %243 = llvm.sitofp %241 : i64 to f64
    llvm.store %243, %arg0 : f64, !llvm.ptr
    %244 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %244 : f64, !llvm.ptr
    %245 = llvm.mlir.addressof @toyrt.string_31 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %245) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb89:
    %246 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %247 = llvm.icmp "eq" %246, %4 : i32
    llvm.cond_br %247, ^bb91, ^bb90
  ^bb90:
    %248 = llvm.mlir.addressof @toyrt.string_32 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %248) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb91:
    %249 = llvm.getelementptr %190[%241] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %250 = llvm.load %249 : !llvm.ptr -> f64
    %251 = llvm.icmp "ult" %227, %25 : i64
    llvm.cond_br %251, ^bb93, ^bb92
  ^bb92:
    %252 = llvm.sitofp %227 : i64 to f64
    llvm.store %252, %arg0 : f64, !llvm.ptr
    %253 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %253 : f64, !llvm.ptr
    %254 = llvm.mlir.addressof @toyrt.string_33 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %254) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb93:
    %255 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %256 = llvm.icmp "eq" %255, %4 : i32
    llvm.cond_br %256, ^bb95, ^bb94
  ^bb94:
    %257 = llvm.mlir.addressof @toyrt.string_34 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %257) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb95:
    %258 = llvm.getelementptr %190[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %259 = llvm.load %258 : !llvm.ptr -> f64
    %260 = llvm.fadd %250, %259 : f64
    %261 = llvm.icmp "ult" %227, %25 : i64
    llvm.cond_br %261, ^bb97, ^bb96
  ^bb96:
    %262 = llvm.sitofp %227 : i64 to f64
    llvm.store %262, %arg0 : f64, !llvm.ptr
    %263 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %263 : f64, !llvm.ptr
    %264 = llvm.mlir.addressof @toyrt.string_35 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %264) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb97:
    %265 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %266 = llvm.icmp "eq" %265, %4 : i32
    llvm.cond_br %266, ^bb99, ^bb98
  ^bb98:
    %267 = llvm.mlir.addressof @toyrt.string_36 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %267) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb99:
    %268 = llvm.getelementptr %190[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %260, %268 : f64, !llvm.ptr
    %269 = llvm.add %227, %5 : i64
    llvm.br ^bb83(%269, %190 : i64, !llvm.ptr)
  ^bb100:
    llvm.br ^bb101(%2, %38 : i64, vector<4xf64>)
  ^bb101(%270: i64, %271: vector<4xf64>):
    %272 = llvm.icmp "slt" %270, %32 : i64
    llvm.cond_br %272, ^bb102, ^bb109
  ^bb102:
    %273 = llvm.add %270, %31 : i64
    %274 = llvm.icmp "ult" %270, %25 : i64
    llvm.cond_br %274, ^bb104, ^bb103
  ^bb103:
    %275 = llvm.sitofp %270 : i64 to f64
    llvm.store %275, %arg0 : f64, !llvm.ptr
    %276 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %276 : f64, !llvm.ptr
    %277 = llvm.mlir.addressof @toyrt.string_37 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %277) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb104:
    %278 = llvm.add %2, %5 : i64
    %279 = llvm.mul %278, %25 : i64
    %280 = llvm.icmp "ult" %273, %279 : i64
    %281 = llvm.icmp "ult" %273, %25 : i64
    %282 = llvm.or %281, %280 : i1
    llvm.cond_br %282, ^bb106, ^bb105
  ^bb105:
    %283 = llvm.sitofp %273 : i64 to f64
    llvm.store %283, %arg0 : f64, !llvm.ptr
    %284 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %284 : f64, !llvm.ptr
    %285 = llvm.mlir.addressof @toyrt.string_38 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %285) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb106:
    %286 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %287 = llvm.icmp "eq" %286, %4 : i32
    llvm.cond_br %287, ^bb108, ^bb107
  ^bb107:
    %288 = llvm.mlir.addressof @toyrt.string_39 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %288) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb108:
    %289 = llvm.getelementptr %190[%270] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %290 = llvm.load %289 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %291 = llvm.fcmp "ogt" %290, %39 : vector<4xf64>
    %292 = llvm.select %291, %40, %38 : vector<4xi1>, vector<4xf64>
    %293 = llvm.fcmp "olt" %290, %41 : vector<4xf64>
    %294 = llvm.select %293, %40, %38 : vector<4xi1>, vector<4xf64>
    %295 = llvm.fmul %292, %294 : vector<4xf64>
    %296 = llvm.fcmp "une" %295, %38 : vector<4xf64>
    %297 = llvm.select %296, %40, %38 : vector<4xi1>, vector<4xf64>
    %298 = llvm.fadd %271, %297 : vector<4xf64>
    %299 = llvm.add %270, %32 : i64
    llvm.br ^bb101(%299, %298 : i64, vector<4xf64>)
  ^bb109:
    %300 = llvm.shufflevector %271, %271 [0, 1] : vector<4xf64>
    %301 = llvm.shufflevector %271, %271 [2, 3] : vector<4xf64>
    %302 = llvm.fadd %300, %301 : vector<2xf64>
    %303 = llvm.extractelement %302[%23 : i64] : vector<2xf64>
    %304 = llvm.extractelement %302[%33 : i64] : vector<2xf64>
    %305 = llvm.fadd %303, %304 : f64
    %306 = llvm.fadd %17, %305 : f64
    llvm.br ^bb110(%32, %306 : i64, f64)
  ^bb110(%307: i64, %308: f64):
    %309 = llvm.icmp "slt" %307, %25 : i64
    llvm.cond_br %309, ^bb111, ^bb116
  ^bb111:
    %310 = llvm.icmp "ult" %307, %25 : i64
    llvm.cond_br %310, ^bb113, ^bb112
  ^bb112:
    %311 = llvm.sitofp %307 : i64 to f64
    llvm.store %311, %arg0 : f64, !llvm.ptr
    %312 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %312 : f64, !llvm.ptr
    %313 = llvm.mlir.addressof @toyrt.string_40 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %313) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb113:
    %314 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %315 = llvm.icmp "eq" %314, %4 : i32
    llvm.cond_br %315, ^bb115, ^bb114
  ^bb114:
    %316 = llvm.mlir.addressof @toyrt.string_41 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %316) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb115:
    %317 = llvm.getelementptr %190[%307] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %318 = llvm.load %317 : !llvm.ptr -> f64
    %319 = llvm.fcmp "ogt" %318, %27 : f64
    %320 = llvm.select %319, %28, %17 : i1, f64
    %321 = llvm.fcmp "olt" %318, %42 : f64
    %322 = llvm.select %321, %28, %17 : i1, f64
    %323 = llvm.fmul %320, %322 : f64
    %324 = llvm.fcmp "une" %323, %17 : f64
    %325 = llvm.select %324, %28, %17 : i1, f64
    %326 = llvm.fadd %308, %325 : f64
    %327 = llvm.add %307, %5 : i64
    llvm.br ^bb110(%327, %326 : i64, f64)
  ^bb116:
    %328 = llvm.fcmp "ole" %308, %43 : f64
    %329 = llvm.intr.floor(%308) : (f64) -> f64
    %330 = llvm.fcmp "oeq" %308, %329 : f64
    %331 = llvm.fcmp "oge" %308, %17 : f64
    %332 = llvm.and %328, %330 : i1
    %333 = llvm.and %332, %331 : i1
    llvm.cond_br %333, ^bb118, ^bb117
  ^bb117:
    llvm.store %308, %arg0 : f64, !llvm.ptr
    %334 = llvm.mlir.addressof @toyrt.string_42 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %334) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb118:
    %335 = llvm.fptosi %308 : f64 to i64
    %336 = llvm.add %335, %5 : i64
    %337 = llvm.sitofp %336 : i64 to f64
    %338 = llvm.fmul %19, %337 : f64
    %339 = llvm.sitofp %336 : i64 to f64
    llvm.store %339, %arg0 : f64, !llvm.ptr
    %340 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %338, %340 : f64, !llvm.ptr
    %341 = llvm.mlir.addressof @toyrt.string_43 : !llvm.ptr
    %342 = llvm.call @toyrt.allocate(%arg0, %338, %341) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %343 = llvm.mlir.zero : !llvm.ptr
    %344 = llvm.icmp "eq" %342, %343 : !llvm.ptr
    llvm.cond_br %344, ^bb284, ^bb119
  ^bb119:
    %345 = llvm.mlir.zero : !llvm.ptr
    %346 = llvm.call @toy.kernel(%arg0, %345, %336, %342, %336) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %347 = llvm.icmp "ne" %346, %4 : i32
    llvm.cond_br %347, ^bb284, ^bb120
  ^bb120:
    llvm.br ^bb121(%2, %342, %336, %2 : i64, !llvm.ptr, i64, i64)
  ^bb121(%348: i64, %349: !llvm.ptr, %350: i64, %351: i64):
    %352 = llvm.icmp "slt" %348, %25 : i64
    llvm.cond_br %352, ^bb122, ^bb138
  ^bb122:
    %353 = llvm.load %34 : !llvm.ptr -> i64
    %354 = llvm.add %353, %36 : i64
    llvm.store %354, %34 : i64, !llvm.ptr
    %355 = llvm.icmp "sge" %354, %36 : i64
    llvm.cond_br %355, ^bb123, ^bb125
  ^bb123:
    %356 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %357 = llvm.icmp "ne" %356, %4 : i32
    llvm.cond_br %357, ^bb284, ^bb124
  ^bb124:
    %358 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %359 = llvm.load %358 : !llvm.ptr -> i64
    %360 = llvm.add %354, %359 : i64
    %361 = llvm.mul %360, %37 : i64
    %362 = llvm.load %34 : !llvm.ptr -> i64
    %363 = llvm.add %362, %361 : i64
    llvm.store %363, %34 : i64, !llvm.ptr
    llvm.br ^bb125
  ^bb125:
    %364 = llvm.sitofp %348 : i64 to f64
    %365 = llvm.icmp "ult" %348, %25 : i64
    llvm.cond_br %365, ^bb127, ^bb126
  ^bb126:
    %366 = llvm.sitofp %348 : i64 to f64
    llvm.store %366, %arg0 : f64, !llvm.ptr
    %367 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %367 : f64, !llvm.ptr
    %368 = llvm.mlir.addressof @toyrt.string_44 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %368) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb127:
    %369 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %370 = llvm.icmp "eq" %369, %4 : i32
    llvm.cond_br %370, ^bb129, ^bb128
  ^bb128:
    %371 = llvm.mlir.addressof @toyrt.string_45 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %371) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb129:
    %372 = llvm.getelementptr %190[%348] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %373 = llvm.load %372 : !llvm.ptr -> f64
    %374 = llvm.fcmp "ogt" %373, %27 : f64
    %375 = llvm.select %374, %28, %17 : i1, f64
    %376 = llvm.icmp "ult" %348, %25 : i64
    llvm.cond_br %376, ^bb131, ^bb130
  ^bb130:
    %377 = llvm.sitofp %348 : i64 to f64
    llvm.store %377, %arg0 : f64, !llvm.ptr
    %378 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %26, %378 : f64, !llvm.ptr
    %379 = llvm.mlir.addressof @toyrt.string_46 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %379) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb131:
    %380 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %381 = llvm.icmp "eq" %380, %4 : i32
    llvm.cond_br %381, ^bb133, ^bb132
  ^bb132:
    %382 = llvm.mlir.addressof @toyrt.string_47 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %382) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb133:
    %383 = llvm.getelementptr %190[%348] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %384 = llvm.load %383 : !llvm.ptr -> f64
    %385 = llvm.fcmp "olt" %384, %42 : f64
    %386 = llvm.select %385, %28, %17 : i1, f64
    %387 = llvm.fmul %375, %386 : f64
    %388 = llvm.fcmp "une" %387, %17 : f64
    %389 = llvm.select %388, %28, %17 : i1, f64
    %390 = llvm.fptosi %389 : f64 to i64
    %391 = llvm.add %351, %390 : i64
    %392 = llvm.icmp "ult" %351, %336 : i64
    llvm.cond_br %392, ^bb135, ^bb134
  ^bb134:
    %393 = llvm.sitofp %351 : i64 to f64
    %394 = llvm.sitofp %336 : i64 to f64
    llvm.store %393, %arg0 : f64, !llvm.ptr
    %395 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %394, %395 : f64, !llvm.ptr
    %396 = llvm.mlir.addressof @toyrt.string_48 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %396) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb135:
    %397 = llvm.call @toyrt.is_freed(%342) : (!llvm.ptr) -> i32
    %398 = llvm.icmp "eq" %397, %4 : i32
    llvm.cond_br %398, ^bb137, ^bb136
  ^bb136:
    %399 = llvm.mlir.addressof @toyrt.string_49 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %399) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb137:
    %400 = llvm.getelementptr %342[%351] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %364, %400 : f64, !llvm.ptr
    %401 = llvm.add %348, %5 : i64
    llvm.br ^bb121(%401, %342, %336, %391 : i64, !llvm.ptr, i64, i64)
  ^bb138:
    %402 = llvm.intr.smin(%335, %336) : (i64, i64) -> i64
    %403 = llvm.sitofp %402 : i64 to f64
    %404 = llvm.fmul %19, %403 : f64
    %405 = llvm.sitofp %402 : i64 to f64
    llvm.store %405, %arg0 : f64, !llvm.ptr
    %406 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %404, %406 : f64, !llvm.ptr
    %407 = llvm.mlir.addressof @toyrt.string_50 : !llvm.ptr
    %408 = llvm.call @toyrt.allocate(%arg0, %404, %407) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %409 = llvm.mlir.zero : !llvm.ptr
    %410 = llvm.icmp "eq" %408, %409 : !llvm.ptr
    llvm.cond_br %410, ^bb284, ^bb139
  ^bb139:
    %411 = llvm.mlir.zero : !llvm.ptr
    %412 = llvm.call @toy.kernel_0(%arg0, %411, %342, %336, %402, %190, %408, %402) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr, i64) -> i32
    %413 = llvm.icmp "ne" %412, %4 : i32
    llvm.cond_br %413, ^bb284, ^bb140
  ^bb140:
    %414 = llvm.call @toyrt.is_freed(%342) : (!llvm.ptr) -> i32
    %415 = llvm.icmp "eq" %414, %4 : i32
    llvm.cond_br %415, ^bb142, ^bb141
  ^bb141:
    %416 = llvm.mlir.addressof @toyrt.string_51 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %416) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb142:
    %417 = llvm.call @toyrt.quarantine(%arg0, %342) : (!llvm.ptr, !llvm.ptr) -> i32
    %418 = llvm.trunc %417 : i32 to i1
    llvm.cond_br %418, ^bb144, ^bb143
  ^bb143:
    %419 = llvm.mlir.addressof @toyrt.string_52 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %419) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb144:
    %420 = llvm.call @toyrt.is_freed(%190) : (!llvm.ptr) -> i32
    %421 = llvm.icmp "eq" %420, %4 : i32
    llvm.cond_br %421, ^bb146, ^bb145
  ^bb145:
    %422 = llvm.mlir.addressof @toyrt.string_53 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %422) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb146:
    %423 = llvm.call @toyrt.quarantine(%arg0, %190) : (!llvm.ptr, !llvm.ptr) -> i32
    %424 = llvm.trunc %423 : i32 to i1
    llvm.cond_br %424, ^bb148, ^bb147
  ^bb147:
    %425 = llvm.mlir.addressof @toyrt.string_54 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %425) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb148:
    %426 = llvm.call @toyrt.is_freed(%408) : (!llvm.ptr) -> i32
    %427 = llvm.icmp "eq" %426, %4 : i32
    llvm.cond_br %427, ^bb150, ^bb149
  ^bb149:
    %428 = llvm.mlir.addressof @toyrt.string_55 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %428) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb150:
    %429 = llvm.mlir.addressof @toyrt.string_56 : !llvm.ptr
    %430 = llvm.ptrtoint %429 : !llvm.ptr to i64
    %431 = llvm.call @toyrt.write(%arg0, %23, %430) : (!llvm.ptr, i64, i64) -> i32
    %432 = llvm.icmp "ne" %431, %4 : i32
    llvm.cond_br %432, ^bb284, ^bb151
  ^bb151:
    llvm.store %402, %arg0 : i64, !llvm.ptr
    %433 = llvm.call @toyrt.print_open(%arg0, %408, %33) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %434 = llvm.icmp "ne" %433, %4 : i32
    llvm.cond_br %434, ^bb284, ^bb152
  ^bb152:
    %435 = llvm.mlir.addressof @toyrt.string_57 : !llvm.ptr
    %436 = llvm.ptrtoint %435 : !llvm.ptr to i64
    %437 = llvm.call @toyrt.write(%arg0, %23, %436) : (!llvm.ptr, i64, i64) -> i32
    %438 = llvm.icmp "ne" %437, %4 : i32
    llvm.cond_br %438, ^bb284, ^bb153
  ^bb153:
    %439 = llvm.call @toyrt.is_freed(%408) : (!llvm.ptr) -> i32
    %440 = llvm.icmp "eq" %439, %4 : i32
    llvm.cond_br %440, ^bb155, ^bb154
  ^bb154:
    %441 = llvm.mlir.addressof @toyrt.string_58 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %441) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb155:
    %442 = llvm.call @toyrt.quarantine(%arg0, %408) : (!llvm.ptr, !llvm.ptr) -> i32
    %443 = llvm.trunc %442 : i32 to i1
    llvm.cond_br %443, ^bb157, ^bb156
  ^bb156:
    %444 = llvm.mlir.addressof @toyrt.string_59 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %444) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb157:
    %445 = llvm.mlir.addressof @toyrt.string_60 : !llvm.ptr
    %446 = llvm.call @toyrt.allocate(%arg0, %44, %445) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %447 = llvm.mlir.zero : !llvm.ptr
    %448 = llvm.icmp "eq" %446, %447 : !llvm.ptr
    llvm.cond_br %448, ^bb284, ^bb158
  ^bb158:
    %449 = llvm.icmp "ult" %2, %15 : i64
    llvm.cond_br %449, ^bb160, ^bb159
  ^bb159:
    llvm.store %17, %arg0 : f64, !llvm.ptr
    %450 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %450 : f64, !llvm.ptr
    %451 = llvm.mlir.addressof @toyrt.string_61 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %451) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb160:
    %452 = llvm.call @toyrt.is_freed(%446) : (!llvm.ptr) -> i32
    %453 = llvm.icmp "eq" %452, %4 : i32
    llvm.cond_br %453, ^bb162, ^bb161
  ^bb161:
    %454 = llvm.mlir.addressof @toyrt.string_62 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %454) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb162:
    llvm.store %28, %446 : f64, !llvm.ptr
    %455 = llvm.icmp "ult" %5, %15 : i64
    llvm.cond_br %455, ^bb164, ^bb163
  ^bb163:
    llvm.store %28, %arg0 : f64, !llvm.ptr
    %456 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %456 : f64, !llvm.ptr
    %457 = llvm.mlir.addressof @toyrt.string_63 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %457) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb164:
    %458 = llvm.call @toyrt.is_freed(%446) : (!llvm.ptr) -> i32
    %459 = llvm.icmp "eq" %458, %4 : i32
    llvm.cond_br %459, ^bb166, ^bb165
  ^bb165:
    %460 = llvm.mlir.addressof @toyrt.string_64 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %460) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb166:
    %461 = llvm.getelementptr %446[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %29, %461 : f64, !llvm.ptr
    %462 = llvm.sitofp %16 : i64 to f64
    %463 = llvm.fmul %19, %462 : f64
    %464 = llvm.sitofp %16 : i64 to f64
    llvm.store %464, %arg0 : f64, !llvm.ptr
    %465 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %463, %465 : f64, !llvm.ptr
    %466 = llvm.mlir.addressof @toyrt.string_65 : !llvm.ptr
    %467 = llvm.call @toyrt.allocate(%arg0, %463, %466) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %468 = llvm.mlir.zero : !llvm.ptr
    %469 = llvm.icmp "eq" %467, %468 : !llvm.ptr
    llvm.cond_br %469, ^bb284, ^bb167
  ^bb167:
    llvm.br ^bb168(%17, %446, %2, %2, %467, %16, %2 : f64, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb168(%470: f64, %471: !llvm.ptr, %472: i64, %473: i64, %474: !llvm.ptr, %475: i64, %476: i64):
    %477 = llvm.fcmp "une" %470, %17 : f64
    %478 = llvm.icmp "slt" %472, %25 : i64
    %479 = llvm.select %477, %45, %478 : i1, i1
    llvm.cond_br %479, ^bb169, ^bb213
  ^bb169:
    %480 = llvm.load %34 : !llvm.ptr -> i64
    %481 = llvm.add %480, %46 : i64
    llvm.store %481, %34 : i64, !llvm.ptr
    %482 = llvm.icmp "sge" %481, %36 : i64
    llvm.cond_br %482, ^bb170, ^bb172
  ^bb170:
    %483 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %484 = llvm.icmp "ne" %483, %4 : i32
    llvm.cond_br %484, ^bb284, ^bb171
  ^bb171:
    %485 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %486 = llvm.load %485 : !llvm.ptr -> i64
    %487 = llvm.add %481, %486 : i64
    %488 = llvm.mul %487, %37 : i64
    %489 = llvm.load %34 : !llvm.ptr -> i64
    %490 = llvm.add %489, %488 : i64
    llvm.store %490, %34 : i64, !llvm.ptr
    llvm.br ^bb172
  ^bb172:
    %491 = llvm.add %472, %5 : i64
    %492 = llvm.sitofp %472 : i64 to f64
    %493 = llvm.fcmp "oeq" %492, %27 : f64
    %494 = llvm.select %493, %28, %17 : i1, f64
    %495 = llvm.fcmp "une" %494, %17 : f64
    llvm.cond_br %495, ^bb173, ^bb181
  ^bb173:
    %496 = llvm.mlir.addressof @toyrt.string_66 : !llvm.ptr
    %497 = llvm.call @toyrt.allocate(%arg0, %44, %496) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %498 = llvm.mlir.zero : !llvm.ptr
    %499 = llvm.icmp "eq" %497, %498 : !llvm.ptr
    llvm.cond_br %499, ^bb284, ^bb174
  ^bb174:
    %500 = llvm.icmp "eq" %15, %15 : i64
    llvm.cond_br %500, ^bb176, ^bb175
  ^bb175:
    llvm.store %29, %arg0 : f64, !llvm.ptr
    %501 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %501 : f64, !llvm.ptr
    %502 = llvm.mlir.addressof @toyrt.string_67 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %502) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb176:
    %503 = llvm.call @toyrt.is_freed(%471) : (!llvm.ptr) -> i32
    %504 = llvm.icmp "eq" %503, %4 : i32
    llvm.cond_br %504, ^bb178, ^bb177
  ^bb177:
    %505 = llvm.mlir.addressof @toyrt.string_68 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %505) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb178:
    %506 = llvm.call @toyrt.is_freed(%497) : (!llvm.ptr) -> i32
    %507 = llvm.icmp "eq" %506, %4 : i32
    llvm.cond_br %507, ^bb180, ^bb179
  ^bb179:
    %508 = llvm.mlir.addressof @toyrt.string_69 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %508) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb180:
    "llvm.intr.memmove"(%497, %471, %47) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %509 = llvm.load %34 : !llvm.ptr -> i64
    %510 = llvm.add %509, %47 : i64
    llvm.store %510, %34 : i64, !llvm.ptr
    llvm.br ^bb194(%28, %497 : f64, !llvm.ptr)
  ^bb181:
    %511 = llvm.mlir.addressof @toyrt.string_70 : !llvm.ptr
    %512 = llvm.call @toyrt.allocate(%arg0, %44, %511) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %513 = llvm.mlir.zero : !llvm.ptr
    %514 = llvm.icmp "eq" %512, %513 : !llvm.ptr
    llvm.cond_br %514, ^bb284, ^bb182
  ^bb182:
    llvm.br ^bb183(%2 : i64)
  ^bb183(%515: i64):
    %516 = llvm.icmp "slt" %515, %15 : i64
    llvm.cond_br %516, ^bb184, ^bb193
  ^bb184:
    %517 = llvm.icmp "ult" %515, %15 : i64
    llvm.cond_br %517, ^bb186, ^bb185
  ^bb185:
    %518 = llvm.sitofp %515 : i64 to f64
    llvm.store %518, %arg0 : f64, !llvm.ptr
    %519 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %519 : f64, !llvm.ptr
    %520 = llvm.mlir.addressof @toyrt.string_71 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %520) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb186:
    %521 = llvm.call @toyrt.is_freed(%471) : (!llvm.ptr) -> i32
    %522 = llvm.icmp "eq" %521, %4 : i32
    llvm.cond_br %522, ^bb188, ^bb187
  ^bb187:
    %523 = llvm.mlir.addressof @toyrt.string_72 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %523) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb188:
    %524 = llvm.getelementptr %471[%515] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %525 = llvm.load %524 : !llvm.ptr -> f64
    %526 = llvm.fmul %525, %525 : f64
    %527 = llvm.icmp "ult" %515, %15 : i64
    llvm.cond_br %527, ^bb190, ^bb189
  ^bb189:
    %528 = llvm.sitofp %515 : i64 to f64
    llvm.store %528, %arg0 : f64, !llvm.ptr
    %529 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %529 : f64, !llvm.ptr
    %530 = llvm.mlir.addressof @toyrt.string_73 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %530) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb190:
    %531 = llvm.call @toyrt.is_freed(%512) : (!llvm.ptr) -> i32
    %532 = llvm.icmp "eq" %531, %4 : i32
    llvm.cond_br %532, ^bb192, ^bb191
  ^bb191:
    %533 = llvm.mlir.addressof @toyrt.string_74 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %533) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb192:
    %534 = llvm.getelementptr %512[%515] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %526, %534 : f64, !llvm.ptr
    %535 = llvm.add %515, %5 : i64
    llvm.br ^bb183(%535 : i64)
  ^bb193:
    llvm.br ^bb194(%470, %512 : f64, !llvm.ptr)
  ^bb194(%536: f64, %537: !llvm.ptr):
    %538 = llvm.add %473, %5 : i64
    %539 = llvm.add %476, %15 : i64
    %540 = llvm.add %539, %5 : i64
    %541 = llvm.icmp "sgt" %540, %475 : i64
    llvm.cond_br %541, ^bb195, ^bb202
  ^bb195:
    %542 = llvm.add %540, %540 : i64
    %543 = llvm.sitofp %542 : i64 to f64
    %544 = llvm.fmul %19, %543 : f64
    %545 = llvm.sitofp %542 : i64 to f64
    llvm.store %545, %arg0 : f64, !llvm.ptr
    %546 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %544, %546 : f64, !llvm.ptr
    %547 = llvm.mlir.addressof @toyrt.string_75 : !llvm.ptr
    %548 = llvm.call @toyrt.allocate(%arg0, %544, %547) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %549 = llvm.mlir.zero : !llvm.ptr
    %550 = llvm.icmp "eq" %548, %549 : !llvm.ptr
    llvm.cond_br %550, ^bb284, ^bb196
  ^bb196:
    %551 = llvm.mlir.zero : !llvm.ptr
    %552 = llvm.call @toy.kernel_1(%arg0, %551, %474, %475, %475, %548, %542) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    %553 = llvm.icmp "ne" %552, %4 : i32
    llvm.cond_br %553, ^bb284, ^bb197
  ^bb197:
    %554 = llvm.call @toyrt.is_freed(%474) : (!llvm.ptr) -> i32
    %555 = llvm.icmp "eq" %554, %4 : i32
    llvm.cond_br %555, ^bb199, ^bb198
  ^bb198:
    %556 = llvm.mlir.addressof @toyrt.string_76 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %556) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb199:
    %557 = llvm.call @toyrt.quarantine(%arg0, %474) : (!llvm.ptr, !llvm.ptr) -> i32
    %558 = llvm.trunc %557 : i32 to i1
    llvm.cond_br %558, ^bb201, ^bb200
  ^bb200:
    %559 = llvm.mlir.addressof @toyrt.string_77 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %559) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb201:
    llvm.br ^bb203(%548, %542 : !llvm.ptr, i64)
  ^bb202:
    llvm.br ^bb203(%474, %475 : !llvm.ptr, i64)
  ^bb203(%560: !llvm.ptr, %561: i64):
    %562 = llvm.mlir.zero : !llvm.ptr
    %563 = llvm.call @toy.kernel_2(%arg0, %562, %471, %476, %560, %561) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %564 = llvm.icmp "ne" %563, %4 : i32
    llvm.cond_br %564, ^bb284, ^bb204
  ^bb204:
    %565 = llvm.call @toyrt.is_freed(%471) : (!llvm.ptr) -> i32
    %566 = llvm.icmp "eq" %565, %4 : i32
    llvm.cond_br %566, ^bb206, ^bb205
  ^bb205:
    %567 = llvm.mlir.addressof @toyrt.string_78 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %567) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb206:
    %568 = llvm.call @toyrt.quarantine(%arg0, %471) : (!llvm.ptr, !llvm.ptr) -> i32
    %569 = llvm.trunc %568 : i32 to i1
    llvm.cond_br %569, ^bb208, ^bb207
  ^bb207:
    %570 = llvm.mlir.addressof @toyrt.string_79 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %570) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb208:
    %571 = llvm.uitofp %495 : i1 to f64
    %572 = llvm.icmp "ult" %539, %561 : i64
    llvm.cond_br %572, ^bb210, ^bb209
  ^bb209:
    %573 = llvm.sitofp %539 : i64 to f64
    %574 = llvm.sitofp %561 : i64 to f64
    llvm.store %573, %arg0 : f64, !llvm.ptr
    %575 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %574, %575 : f64, !llvm.ptr
    %576 = llvm.mlir.addressof @toyrt.string_80 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %576) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb210:
    %577 = llvm.call @toyrt.is_freed(%560) : (!llvm.ptr) -> i32
    %578 = llvm.icmp "eq" %577, %4 : i32
    llvm.cond_br %578, ^bb212, ^bb211
  ^bb211:
    %579 = llvm.mlir.addressof @toyrt.string_81 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %579) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb212:
    %580 = llvm.getelementptr %560[%539] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %571, %580 : f64, !llvm.ptr
    llvm.br ^bb168(%536, %537, %491, %538, %560, %561, %540 : f64, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb213:
    %581 = llvm.call @toyrt.is_freed(%471) : (!llvm.ptr) -> i32
    %582 = llvm.icmp "eq" %581, %4 : i32
    llvm.cond_br %582, ^bb215, ^bb214
  ^bb214:
    %583 = llvm.mlir.addressof @toyrt.string_82 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %583) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb215:
    %584 = llvm.call @toyrt.quarantine(%arg0, %471) : (!llvm.ptr, !llvm.ptr) -> i32
    %585 = llvm.trunc %584 : i32 to i1
    llvm.cond_br %585, ^bb217, ^bb216
  ^bb216:
    %586 = llvm.mlir.addressof @toyrt.string_83 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %586) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb217:
    %587 = llvm.fmul %28, %29 : f64
    %588 = llvm.mlir.addressof @toyrt.string_84 : !llvm.ptr
    %589 = llvm.call @toyrt.allocate(%arg0, %44, %588) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %590 = llvm.mlir.zero : !llvm.ptr
    %591 = llvm.icmp "eq" %589, %590 : !llvm.ptr
    llvm.cond_br %591, ^bb284, ^bb218
  ^bb218:
    llvm.br ^bb219(%2 : i64)
  ^bb219(%592: i64):
    %593 = llvm.icmp "slt" %592, %15 : i64
    llvm.cond_br %593, ^bb220, ^bb225
  ^bb220:
    %594 = llvm.icmp "ult" %592, %15 : i64
    llvm.cond_br %594, ^bb222, ^bb221
  ^bb221:
    %595 = llvm.sitofp %592 : i64 to f64
    llvm.store %595, %arg0 : f64, !llvm.ptr
    %596 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %596 : f64, !llvm.ptr
    %597 = llvm.mlir.addressof @toyrt.string_85 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %597) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb222:
    %598 = llvm.call @toyrt.is_freed(%589) : (!llvm.ptr) -> i32
    %599 = llvm.icmp "eq" %598, %4 : i32
    llvm.cond_br %599, ^bb224, ^bb223
  ^bb223:
    %600 = llvm.mlir.addressof @toyrt.string_86 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %600) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb224:
    %601 = llvm.getelementptr %589[%592] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %587, %601 : f64, !llvm.ptr
    %602 = llvm.add %592, %5 : i64
    llvm.br ^bb219(%602 : i64)
  ^bb225:
    llvm.br ^bb226(%2, %589, %474, %475, %476 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb226(%603: i64, %604: !llvm.ptr, %605: !llvm.ptr, %606: i64, %607: i64):
    %608 = llvm.icmp "slt" %603, %473 : i64
    llvm.cond_br %608, ^bb227, ^bb272
  ^bb227:
    %609 = llvm.load %34 : !llvm.ptr -> i64
    %610 = llvm.add %609, %48 : i64
    llvm.store %610, %34 : i64, !llvm.ptr
    %611 = llvm.icmp "sge" %610, %36 : i64
    llvm.cond_br %611, ^bb228, ^bb230
  ^bb228:
    %612 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %613 = llvm.icmp "ne" %612, %4 : i32
    llvm.cond_br %613, ^bb284, ^bb229
  ^bb229:
    %614 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %615 = llvm.load %614 : !llvm.ptr -> i64
    %616 = llvm.add %610, %615 : i64
    %617 = llvm.mul %616, %37 : i64
    %618 = llvm.load %34 : !llvm.ptr -> i64
    %619 = llvm.add %618, %617 : i64
    llvm.store %619, %34 : i64, !llvm.ptr
    llvm.br ^bb230
  ^bb230:
    %620 = llvm.icmp "ule" %5, %607 : i64
    llvm.cond_br %620, ^bb232, ^bb231
  ^bb231:
    %621 = llvm.mlir.addressof @toyrt.string_87 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %621) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb232:
    %622 = llvm.sub %607, %5 : i64
    %623 = llvm.icmp "ult" %622, %606 : i64
    llvm.cond_br %623, ^bb234, ^bb233
  ^bb233:
    %624 = llvm.sitofp %622 : i64 to f64
    %625 = llvm.sitofp %606 : i64 to f64
    llvm.store %624, %arg0 : f64, !llvm.ptr
    %626 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %625, %626 : f64, !llvm.ptr
    %627 = llvm.mlir.addressof @toyrt.string_88 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %627) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb234:
    %628 = llvm.call @toyrt.is_freed(%605) : (!llvm.ptr) -> i32
    %629 = llvm.icmp "eq" %628, %4 : i32
    llvm.cond_br %629, ^bb236, ^bb235
  ^bb235:
    %630 = llvm.mlir.addressof @toyrt.string_89 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %630) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb236:
    %631 = llvm.getelementptr %605[%622] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %632 = llvm.load %631 : !llvm.ptr -> f64
    %633 = llvm.fcmp "une" %632, %17 : f64
    %634 = llvm.icmp "ule" %15, %622 : i64
    llvm.cond_br %634, ^bb238, ^bb237
  ^bb237:
    %635 = llvm.mlir.addressof @toyrt.string_90 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %635) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb238:
    %636 = llvm.sub %622, %15 : i64
    %637 = llvm.mlir.addressof @toyrt.string_91 : !llvm.ptr
    %638 = llvm.call @toyrt.allocate(%arg0, %44, %637) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %639 = llvm.mlir.zero : !llvm.ptr
    %640 = llvm.icmp "eq" %638, %639 : !llvm.ptr
    llvm.cond_br %640, ^bb284, ^bb239
  ^bb239:
    %641 = llvm.mlir.zero : !llvm.ptr
    %642 = llvm.call @toy.kernel_3(%arg0, %641, %605, %606, %636, %638) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr) -> i32
    %643 = llvm.icmp "ne" %642, %4 : i32
    llvm.cond_br %643, ^bb284, ^bb240
  ^bb240:
    llvm.cond_br %633, ^bb241, ^bb246
  ^bb241:
    %644 = llvm.call @toyrt.is_freed(%638) : (!llvm.ptr) -> i32
    %645 = llvm.icmp "eq" %644, %4 : i32
    llvm.cond_br %645, ^bb243, ^bb242
  ^bb242:
    %646 = llvm.mlir.addressof @toyrt.string_92 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %646) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb243:
    %647 = llvm.call @toyrt.quarantine(%arg0, %638) : (!llvm.ptr, !llvm.ptr) -> i32
    %648 = llvm.trunc %647 : i32 to i1
    llvm.cond_br %648, ^bb245, ^bb244
  ^bb244:
    %649 = llvm.mlir.addressof @toyrt.string_93 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %649) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb245:
    llvm.br ^bb271(%604 : !llvm.ptr)
  ^bb246:
    %650 = llvm.mlir.addressof @toyrt.string_94 : !llvm.ptr
    %651 = llvm.call @toyrt.allocate(%arg0, %44, %650) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %652 = llvm.mlir.zero : !llvm.ptr
    %653 = llvm.icmp "eq" %651, %652 : !llvm.ptr
    llvm.cond_br %653, ^bb284, ^bb247
  ^bb247:
    llvm.br ^bb248(%2 : i64)
  ^bb248(%654: i64):
    %655 = llvm.icmp "slt" %654, %15 : i64
    llvm.cond_br %655, ^bb249, ^bb262
  ^bb249:
    %656 = llvm.icmp "ult" %654, %15 : i64
    llvm.cond_br %656, ^bb251, ^bb250
  ^bb250:
    %657 = llvm.sitofp %654 : i64 to f64
    llvm.store %657, %arg0 : f64, !llvm.ptr
    %658 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %658 : f64, !llvm.ptr
    %659 = llvm.mlir.addressof @toyrt.string_95 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %659) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb251:
    %660 = llvm.call @toyrt.is_freed(%604) : (!llvm.ptr) -> i32
    %661 = llvm.icmp "eq" %660, %4 : i32
    llvm.cond_br %661, ^bb253, ^bb252
  ^bb252:
    %662 = llvm.mlir.addressof @toyrt.string_96 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %662) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb253:
    %663 = llvm.getelementptr %604[%654] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %664 = llvm.load %663 : !llvm.ptr -> f64
    %665 = llvm.icmp "ult" %654, %15 : i64
    llvm.cond_br %665, ^bb255, ^bb254
  ^bb254:
    %666 = llvm.sitofp %654 : i64 to f64
    llvm.store %666, %arg0 : f64, !llvm.ptr
    %667 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %667 : f64, !llvm.ptr
    %668 = llvm.mlir.addressof @toyrt.string_97 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %668) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb255:
    %669 = llvm.call @toyrt.is_freed(%638) : (!llvm.ptr) -> i32
    %670 = llvm.icmp "eq" %669, %4 : i32
    llvm.cond_br %670, ^bb257, ^bb256
  ^bb256:
    %671 = llvm.mlir.addressof @toyrt.string_98 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %671) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb257:
    %672 = llvm.getelementptr %638[%654] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %673 = llvm.load %672 : !llvm.ptr -> f64
    %674 = llvm.fmul %664, %673 : f64
    %675 = llvm.fadd %674, %674 : f64
    %676 = llvm.icmp "ult" %654, %15 : i64
    llvm.cond_br %676, ^bb259, ^bb258
  ^bb258:
    %677 = llvm.sitofp %654 : i64 to f64
    llvm.store %677, %arg0 : f64, !llvm.ptr
    %678 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %678 : f64, !llvm.ptr
    %679 = llvm.mlir.addressof @toyrt.string_99 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %679) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb259:
    %680 = llvm.call @toyrt.is_freed(%651) : (!llvm.ptr) -> i32
    %681 = llvm.icmp "eq" %680, %4 : i32
    llvm.cond_br %681, ^bb261, ^bb260
  ^bb260:
    %682 = llvm.mlir.addressof @toyrt.string_100 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %682) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb261:
    %683 = llvm.getelementptr %651[%654] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %675, %683 : f64, !llvm.ptr
    %684 = llvm.add %654, %5 : i64
    llvm.br ^bb248(%684 : i64)
  ^bb262:
    %685 = llvm.call @toyrt.is_freed(%604) : (!llvm.ptr) -> i32
    %686 = llvm.icmp "eq" %685, %4 : i32
    llvm.cond_br %686, ^bb264, ^bb263
  ^bb263:
    %687 = llvm.mlir.addressof @toyrt.string_101 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %687) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb264:
    %688 = llvm.call @toyrt.quarantine(%arg0, %604) : (!llvm.ptr, !llvm.ptr) -> i32
    %689 = llvm.trunc %688 : i32 to i1
    llvm.cond_br %689, ^bb266, ^bb265
  ^bb265:
    %690 = llvm.mlir.addressof @toyrt.string_102 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %690) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb266:
    %691 = llvm.call @toyrt.is_freed(%638) : (!llvm.ptr) -> i32
    %692 = llvm.icmp "eq" %691, %4 : i32
    llvm.cond_br %692, ^bb268, ^bb267
  ^bb267:
    %693 = llvm.mlir.addressof @toyrt.string_103 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %693) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb268:
    %694 = llvm.call @toyrt.quarantine(%arg0, %638) : (!llvm.ptr, !llvm.ptr) -> i32
    %695 = llvm.trunc %694 : i32 to i1
    llvm.cond_br %695, ^bb270, ^bb269
  ^bb269:
    %696 = llvm.mlir.addressof @toyrt.string_104 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %696) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb270:
    llvm.br ^bb271(%651 : !llvm.ptr)
  ^bb271(%697: !llvm.ptr):
    %698 = llvm.add %603, %5 : i64
    llvm.br ^bb226(%698, %697, %605, %606, %636 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb272:
    %699 = llvm.call @toyrt.is_freed(%605) : (!llvm.ptr) -> i32
    %700 = llvm.icmp "eq" %699, %4 : i32
    llvm.cond_br %700, ^bb274, ^bb273
  ^bb273:
    %701 = llvm.mlir.addressof @toyrt.string_105 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %701) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb274:
    %702 = llvm.call @toyrt.quarantine(%arg0, %605) : (!llvm.ptr, !llvm.ptr) -> i32
    %703 = llvm.trunc %702 : i32 to i1
    llvm.cond_br %703, ^bb276, ^bb275
  ^bb275:
    %704 = llvm.mlir.addressof @toyrt.string_106 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %704) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb276:
    %705 = llvm.call @toyrt.is_freed(%604) : (!llvm.ptr) -> i32
    %706 = llvm.icmp "eq" %705, %4 : i32
    llvm.cond_br %706, ^bb278, ^bb277
  ^bb277:
    %707 = llvm.mlir.addressof @toyrt.string_107 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %707) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb278:
    llvm.store %49, %arg0 : i64, !llvm.ptr
    %708 = llvm.call @toyrt.print(%arg0, %604, %33) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %709 = llvm.icmp "ne" %708, %4 : i32
    llvm.cond_br %709, ^bb284, ^bb279
  ^bb279:
    %710 = llvm.call @toyrt.is_freed(%604) : (!llvm.ptr) -> i32
    %711 = llvm.icmp "eq" %710, %4 : i32
    llvm.cond_br %711, ^bb281, ^bb280
  ^bb280:
    %712 = llvm.mlir.addressof @toyrt.string_108 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %712) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb281:
    %713 = llvm.call @toyrt.quarantine(%arg0, %604) : (!llvm.ptr, !llvm.ptr) -> i32
    %714 = llvm.trunc %713 : i32 to i1
    llvm.cond_br %714, ^bb283, ^bb282
  ^bb282:
    %715 = llvm.mlir.addressof @toyrt.string_109 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %715) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb284
  ^bb283:
    llvm.return %4 : i32
  ^bb284:
    llvm.return %1 : i32
  }
  llvm.func @toyrt.entry(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.call @toy.main(%arg0, %2) : (!llvm.ptr, !llvm.ptr) -> i32
    %4 = llvm.icmp "ne" %3, %0 : i32
    llvm.cond_br %4, ^bb2, ^bb1
  ^bb1:
    llvm.call @toyrt.free_rest(%arg0) : (!llvm.ptr) -> ()
    llvm.return %0 : i32
  ^bb2:
    llvm.return %1 : i32
  }
  llvm.func internal @toy.kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(15 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(64 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %7 = llvm.mlir.constant(-1 : i64) : i64
    %8 = llvm.mlir.constant(63 : i64) : i64
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.ashr %arg2, %0 : i64
    %11 = llvm.mul %10, %1 : i64
    %12 = llvm.intr.smin(%2, %11) : (i64, i64) -> i64
    %13 = llvm.intr.smin(%12, %arg2) : (i64, i64) -> i64
    %14 = llvm.intr.smax(%3, %13) : (i64, i64) -> i64
    %15 = llvm.mul %14, %2 : i64
    %16 = llvm.icmp "ne" %15, %4 : i64
    llvm.cond_br %16, ^bb2, ^bb1
  ^bb1:
    %17 = llvm.mlir.addressof @toyrt.string_110 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %17) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb2:
    %18 = llvm.icmp "ne" %arg2, %6 : i64
    %19 = llvm.icmp "ne" %15, %7 : i64
    %20 = llvm.or %18, %19 : i1
    llvm.cond_br %20, ^bb4, ^bb3
  ^bb3:
    %21 = llvm.mlir.addressof @toyrt.string_111 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %21) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb4:
    %22 = llvm.srem %arg2, %15 : i64
    %23 = llvm.ashr %22, %8 : i64
    %24 = llvm.and %23, %15 : i64
    %25 = llvm.add %22, %24 : i64
    %26 = llvm.intr.smin(%25, %3) : (i64, i64) -> i64
    %27 = llvm.icmp "ne" %15, %4 : i64
    llvm.cond_br %27, ^bb6, ^bb5
  ^bb5:
    %28 = llvm.mlir.addressof @toyrt.string_112 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %28) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb6:
    %29 = llvm.icmp "ne" %arg2, %6 : i64
    %30 = llvm.icmp "ne" %15, %7 : i64
    %31 = llvm.or %29, %30 : i1
    llvm.cond_br %31, ^bb8, ^bb7
  ^bb7:
    %32 = llvm.mlir.addressof @toyrt.string_113 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %32) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb8:
    %33 = llvm.sdiv %arg2, %15 : i64
    %34 = llvm.add %33, %23 : i64
    %35 = llvm.add %34, %26 : i64
    %36 = llvm.mul %35, %2 : i64
    llvm.br ^bb9(%4 : i64)
  ^bb9(%37: i64):
    %38 = llvm.icmp "slt" %37, %14 : i64
    llvm.cond_br %38, ^bb10, ^bb12
  ^bb10:
    %39 = llvm.mlir.zero : !llvm.ptr
    %40 = llvm.call @toy.kernel.chunk(%arg0, %39, %37, %36, %arg2, %arg3, %arg4) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, !llvm.ptr, i64) -> i32
    %41 = llvm.icmp "ne" %40, %9 : i32
    llvm.cond_br %41, ^bb13, ^bb11
  ^bb11:
    %42 = llvm.add %37, %3 : i64
    llvm.br ^bb9(%42 : i64)
  ^bb12:
    llvm.return %9 : i32
  ^bb13:
    llvm.return %5 : i32
  }
  llvm.func internal @toy.kernel_0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(3 : i64) : i64
    %1 = llvm.mlir.constant(15 : i64) : i64
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(1 : i32) : i32
    %7 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %8 = llvm.mlir.constant(-1 : i64) : i64
    %9 = llvm.mlir.constant(63 : i64) : i64
    %10 = llvm.mlir.constant(0 : i32) : i32
    %11 = llvm.mul %arg4, %0 : i64
    %12 = llvm.ashr %11, %1 : i64
    %13 = llvm.mul %12, %2 : i64
    %14 = llvm.intr.smin(%3, %13) : (i64, i64) -> i64
    %15 = llvm.intr.smin(%14, %arg4) : (i64, i64) -> i64
    %16 = llvm.intr.smax(%4, %15) : (i64, i64) -> i64
    %17 = llvm.mul %16, %3 : i64
    %18 = llvm.icmp "ne" %17, %5 : i64
    llvm.cond_br %18, ^bb2, ^bb1
  ^bb1:
    %19 = llvm.mlir.addressof @toyrt.string_114 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %19) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb2:
    %20 = llvm.icmp "ne" %arg4, %7 : i64
    %21 = llvm.icmp "ne" %17, %8 : i64
    %22 = llvm.or %20, %21 : i1
    llvm.cond_br %22, ^bb4, ^bb3
  ^bb3:
    %23 = llvm.mlir.addressof @toyrt.string_115 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %23) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb4:
    %24 = llvm.srem %arg4, %17 : i64
    %25 = llvm.ashr %24, %9 : i64
    %26 = llvm.and %25, %17 : i64
    %27 = llvm.add %24, %26 : i64
    %28 = llvm.intr.smin(%27, %4) : (i64, i64) -> i64
    %29 = llvm.icmp "ne" %17, %5 : i64
    llvm.cond_br %29, ^bb6, ^bb5
  ^bb5:
    %30 = llvm.mlir.addressof @toyrt.string_116 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %30) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb6:
    %31 = llvm.icmp "ne" %arg4, %7 : i64
    %32 = llvm.icmp "ne" %17, %8 : i64
    %33 = llvm.or %31, %32 : i1
    llvm.cond_br %33, ^bb8, ^bb7
  ^bb7:
    %34 = llvm.mlir.addressof @toyrt.string_117 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %34) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb13
  ^bb8:
    %35 = llvm.sdiv %arg4, %17 : i64
    %36 = llvm.add %35, %25 : i64
    %37 = llvm.add %36, %28 : i64
    %38 = llvm.mul %37, %3 : i64
    llvm.br ^bb9(%5 : i64)
  ^bb9(%39: i64):
    %40 = llvm.icmp "slt" %39, %16 : i64
    llvm.cond_br %40, ^bb10, ^bb12
  ^bb10:
    %41 = llvm.mlir.zero : !llvm.ptr
    %42 = llvm.call @toy.kernel_0.chunk(%arg0, %41, %39, %38, %arg4, %arg2, %arg3, %arg5, %arg6, %arg7) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, i64) -> i32
    %43 = llvm.icmp "ne" %42, %10 : i32
    llvm.cond_br %43, ^bb13, ^bb11
  ^bb11:
    %44 = llvm.add %39, %4 : i64
    llvm.br ^bb9(%44 : i64)
  ^bb12:
    llvm.return %10 : i32
  ^bb13:
    llvm.return %6 : i32
  }
  llvm.func internal @toy.kernel_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(2 : i64) : i64
    %1 = llvm.mlir.constant(15 : i64) : i64
    %2 = llvm.mlir.constant(64 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.mlir.constant(1 : i32) : i32
    %7 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %8 = llvm.mlir.constant(-1 : i64) : i64
    %9 = llvm.mlir.constant(63 : i64) : i64
    %10 = llvm.mul %arg3, %0 : i64
    %11 = llvm.ashr %10, %1 : i64
    %12 = llvm.mul %11, %0 : i64
    %13 = llvm.intr.smin(%2, %12) : (i64, i64) -> i64
    %14 = llvm.intr.smin(%13, %arg3) : (i64, i64) -> i64
    %15 = llvm.intr.smax(%3, %14) : (i64, i64) -> i64
    %16 = llvm.icmp "eq" %15, %3 : i64
    llvm.cond_br %16, ^bb1, ^bb3
  ^bb1:
    %17 = llvm.mlir.zero : !llvm.ptr
    %18 = llvm.call @toy.kernel_1.loop(%arg0, %17, %4, %arg3, %arg2, %arg3, %arg5, %arg6) : (!llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %19 = llvm.icmp "ne" %18, %5 : i32
    llvm.cond_br %19, ^bb17, ^bb2
  ^bb2:
    llvm.br ^bb16
  ^bb3:
    %20 = llvm.mul %15, %2 : i64
    %21 = llvm.icmp "ne" %20, %4 : i64
    llvm.cond_br %21, ^bb5, ^bb4
  ^bb4:
    %22 = llvm.mlir.addressof @toyrt.string_118 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %22) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb5:
    %23 = llvm.icmp "ne" %arg3, %7 : i64
    %24 = llvm.icmp "ne" %20, %8 : i64
    %25 = llvm.or %23, %24 : i1
    llvm.cond_br %25, ^bb7, ^bb6
  ^bb6:
    %26 = llvm.mlir.addressof @toyrt.string_119 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %26) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb7:
    %27 = llvm.srem %arg3, %20 : i64
    %28 = llvm.ashr %27, %9 : i64
    %29 = llvm.and %28, %20 : i64
    %30 = llvm.add %27, %29 : i64
    %31 = llvm.intr.smin(%30, %3) : (i64, i64) -> i64
    %32 = llvm.icmp "ne" %20, %4 : i64
    llvm.cond_br %32, ^bb9, ^bb8
  ^bb8:
    %33 = llvm.mlir.addressof @toyrt.string_120 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %33) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb9:
    %34 = llvm.icmp "ne" %arg3, %7 : i64
    %35 = llvm.icmp "ne" %20, %8 : i64
    %36 = llvm.or %34, %35 : i1
    llvm.cond_br %36, ^bb11, ^bb10
  ^bb10:
    %37 = llvm.mlir.addressof @toyrt.string_121 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %37) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb11:
    %38 = llvm.sdiv %arg3, %20 : i64
    %39 = llvm.add %38, %28 : i64
    %40 = llvm.add %39, %31 : i64
    %41 = llvm.mul %40, %2 : i64
    llvm.br ^bb12(%4 : i64)
  ^bb12(%42: i64):
    %43 = llvm.icmp "slt" %42, %15 : i64
    llvm.cond_br %43, ^bb13, ^bb15
  ^bb13:
    %44 = llvm.mlir.zero : !llvm.ptr
    %45 = llvm.call @toy.kernel_1.chunk(%arg0, %44, %42, %41, %arg3, %arg2, %arg3, %arg5, %arg6) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %46 = llvm.icmp "ne" %45, %5 : i32
    llvm.cond_br %46, ^bb17, ^bb14
  ^bb14:
    %47 = llvm.add %42, %3 : i64
    llvm.br ^bb12(%47 : i64)
  ^bb15:
    llvm.br ^bb16
  ^bb16:
    llvm.return %5 : i32
  ^bb17:
    llvm.return %6 : i32
  }
  llvm.func internal @toy.kernel_2(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(1 : i64) : i64
    llvm.br ^bb1(%0 : i64)
  ^bb1(%6: i64):
    %7 = llvm.icmp "slt" %6, %1 : i64
    llvm.cond_br %7, ^bb2, ^bb11
  ^bb2:
    %8 = llvm.add %6, %arg3 : i64
    %9 = llvm.icmp "ult" %6, %1 : i64
    llvm.cond_br %9, ^bb4, ^bb3
  ^bb3:
    %10 = llvm.sitofp %6 : i64 to f64
    llvm.store %10, %arg0 : f64, !llvm.ptr
    %11 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %2, %11 : f64, !llvm.ptr
    %12 = llvm.mlir.addressof @toyrt.string_122 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %12) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb4:
    %13 = llvm.call @toyrt.is_freed(%arg2) : (!llvm.ptr) -> i32
    %14 = llvm.icmp "eq" %13, %4 : i32
    llvm.cond_br %14, ^bb6, ^bb5
  ^bb5:
    %15 = llvm.mlir.addressof @toyrt.string_123 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %15) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb6:
    %16 = llvm.getelementptr %arg2[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %17 = llvm.load %16 : !llvm.ptr -> f64
    %18 = llvm.icmp "ult" %8, %arg5 : i64
    llvm.cond_br %18, ^bb8, ^bb7
  ^bb7:
    %19 = llvm.sitofp %8 : i64 to f64
    %20 = llvm.sitofp %arg5 : i64 to f64
    llvm.store %19, %arg0 : f64, !llvm.ptr
    %21 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %20, %21 : f64, !llvm.ptr
    %22 = llvm.mlir.addressof @toyrt.string_124 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %22) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb8:
    %23 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %24 = llvm.icmp "eq" %23, %4 : i32
    llvm.cond_br %24, ^bb10, ^bb9
  ^bb9:
    %25 = llvm.mlir.addressof @toyrt.string_125 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %25) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb10:
    %26 = llvm.getelementptr %arg4[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %17, %26 : f64, !llvm.ptr
    %27 = llvm.add %6, %5 : i64
    llvm.br ^bb1(%27 : i64)
  ^bb11:
    llvm.return %4 : i32
  ^bb12:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.kernel_3(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(1 : i64) : i64
    llvm.br ^bb1(%0 : i64)
  ^bb1(%6: i64):
    %7 = llvm.icmp "slt" %6, %1 : i64
    llvm.cond_br %7, ^bb2, ^bb11
  ^bb2:
    %8 = llvm.add %6, %arg4 : i64
    %9 = llvm.icmp "ult" %8, %arg3 : i64
    llvm.cond_br %9, ^bb4, ^bb3
  ^bb3:
    %10 = llvm.sitofp %8 : i64 to f64
    %11 = llvm.sitofp %arg3 : i64 to f64
    llvm.store %10, %arg0 : f64, !llvm.ptr
    %12 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %11, %12 : f64, !llvm.ptr
    %13 = llvm.mlir.addressof @toyrt.string_126 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %13) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb4:
    %14 = llvm.call @toyrt.is_freed(%arg2) : (!llvm.ptr) -> i32
    %15 = llvm.icmp "eq" %14, %3 : i32
    llvm.cond_br %15, ^bb6, ^bb5
  ^bb5:
    %16 = llvm.mlir.addressof @toyrt.string_127 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %16) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb6:
    %17 = llvm.getelementptr %arg2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %18 = llvm.load %17 : !llvm.ptr -> f64
    %19 = llvm.icmp "ult" %6, %1 : i64
    llvm.cond_br %19, ^bb8, ^bb7
  ^bb7:
    %20 = llvm.sitofp %6 : i64 to f64
    llvm.store %20, %arg0 : f64, !llvm.ptr
    %21 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %4, %21 : f64, !llvm.ptr
    %22 = llvm.mlir.addressof @toyrt.string_128 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %22) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb8:
    %23 = llvm.call @toyrt.is_freed(%arg5) : (!llvm.ptr) -> i32
    %24 = llvm.icmp "eq" %23, %3 : i32
    llvm.cond_br %24, ^bb10, ^bb9
  ^bb9:
    %25 = llvm.mlir.addressof @toyrt.string_129 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %25) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb12
  ^bb10:
    %26 = llvm.getelementptr %arg5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %18, %26 : f64, !llvm.ptr
    %27 = llvm.add %6, %5 : i64
    llvm.br ^bb1(%27 : i64)
  ^bb11:
    llvm.return %3 : i32
  ^bb12:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.main.chunk(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1920 : i64) : i64
    %1 = llvm.mlir.constant(60000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.constant(4 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>) : vector<4xf64>
    %7 = llvm.mlir.constant(dense<7.000000e+00> : vector<4xf64>) : vector<4xf64>
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.constant(6.000000e+04 : f64) : f64
    %10 = llvm.mlir.constant(1 : i32) : i32
    %11 = llvm.mlir.constant(0 : i64) : i64
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %15 = llvm.mul %arg2, %0 : i64
    %16 = llvm.intr.smin(%15, %1) : (i64, i64) -> i64
    %17 = llvm.add %16, %0 : i64
    %18 = llvm.intr.smin(%17, %1) : (i64, i64) -> i64
    %19 = llvm.mul %16, %2 : i64
    %20 = llvm.add %18, %19 : i64
    %21 = llvm.ashr %20, %3 : i64
    %22 = llvm.mul %21, %4 : i64
    %23 = llvm.add %16, %22 : i64
    llvm.br ^bb1(%16 : i64)
  ^bb1(%24: i64):
    %25 = llvm.icmp "slt" %24, %23 : i64
    llvm.cond_br %25, ^bb2, ^bb9
  ^bb2:
    %26 = llvm.sitofp %24 : i64 to f64
    %27 = llvm.mlir.poison : vector<4xf64>
    %28 = llvm.insertelement %26, %27[%5 : i64] : vector<4xf64>
    %29 = llvm.shufflevector %28, %28 [0, 0, 0, 0] : vector<4xf64>
    %30 = llvm.fadd %29, %6 : vector<4xf64>
    %31 = llvm.frem %30, %7 : vector<4xf64>
    %32 = llvm.intr.copysign(%31, %7) : (vector<4xf64>, vector<4xf64>) -> vector<4xf64>
    %33 = llvm.fadd %31, %7 : vector<4xf64>
    %34 = llvm.fcmp "une" %31, %32 : vector<4xf64>
    %35 = llvm.select %34, %33, %32 : vector<4xi1>, vector<4xf64>
    %36 = llvm.add %24, %8 : i64
    %37 = llvm.icmp "ult" %24, %1 : i64
    llvm.cond_br %37, ^bb4, ^bb3
  ^bb3:
    %38 = llvm.sitofp %24 : i64 to f64
    llvm.store %38, %arg0 : f64, !llvm.ptr
    %39 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %9, %39 : f64, !llvm.ptr
    %40 = llvm.mlir.addressof @toyrt.string_130 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %40) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb4:
    %41 = llvm.add %11, %12 : i64
    %42 = llvm.mul %41, %1 : i64
    %43 = llvm.icmp "ult" %36, %42 : i64
    %44 = llvm.icmp "ult" %36, %1 : i64
    %45 = llvm.or %44, %43 : i1
    llvm.cond_br %45, ^bb6, ^bb5
  ^bb5:
    %46 = llvm.sitofp %36 : i64 to f64
    llvm.store %46, %arg0 : f64, !llvm.ptr
    %47 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %9, %47 : f64, !llvm.ptr
    %48 = llvm.mlir.addressof @toyrt.string_131 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %48) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb6:
    %49 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %50 = llvm.icmp "eq" %49, %13 : i32
    llvm.cond_br %50, ^bb8, ^bb7
  ^bb7:
    %51 = llvm.mlir.addressof @toyrt.string_132 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %51) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb8:
    %52 = llvm.getelementptr %arg3[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %35, %52 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %53 = llvm.add %24, %4 : i64
    llvm.br ^bb1(%53 : i64)
  ^bb9:
    llvm.br ^bb10(%23 : i64)
  ^bb10(%54: i64):
    %55 = llvm.icmp "slt" %54, %18 : i64
    llvm.cond_br %55, ^bb11, ^bb16
  ^bb11:
    %56 = llvm.sitofp %54 : i64 to f64
    %57 = llvm.frem %56, %14 : f64
    %58 = llvm.intr.copysign(%57, %14) : (f64, f64) -> f64
    %59 = llvm.fadd %57, %14 : f64
    %60 = llvm.fcmp "une" %57, %58 : f64
    %61 = llvm.select %60, %59, %58 : i1, f64
    %62 = llvm.icmp "ult" %54, %1 : i64
    llvm.cond_br %62, ^bb13, ^bb12
  ^bb12:
    %63 = llvm.sitofp %54 : i64 to f64
    llvm.store %63, %arg0 : f64, !llvm.ptr
    %64 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %9, %64 : f64, !llvm.ptr
    %65 = llvm.mlir.addressof @toyrt.string_133 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %65) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb13:
    %66 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %67 = llvm.icmp "eq" %66, %13 : i32
    llvm.cond_br %67, ^bb15, ^bb14
  ^bb14:
    %68 = llvm.mlir.addressof @toyrt.string_134 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %68) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb15:
    %69 = llvm.getelementptr %arg3[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %61, %69 : f64, !llvm.ptr
    %70 = llvm.add %54, %12 : i64
    llvm.br ^bb10(%70 : i64)
  ^bb16:
    llvm.return %13 : i32
  ^bb17:
    llvm.return %10 : i32
  }
  llvm.func internal @toy.main.chunk_0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.ptr : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(9.779200e+04 : f64) : f64
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(9 : i64) : i64
    %7 = llvm.mlir.constant(0 : i64) : i64
    %8 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %9 = llvm.mlir.constant(-1 : i64) : i64
    %10 = llvm.mlir.constant(63 : i64) : i64
    %11 = llvm.mlir.constant(-4 : i64) : i64
    %12 = llvm.mlir.constant(102 : i64) : i64
    %13 = llvm.mlir.constant(-16 : i64) : i64
    %14 = llvm.mlir.constant(24 : i64) : i64
    %15 = llvm.mlir.constant(3 : i64) : i64
    %16 = llvm.mlir.constant(1.020000e+02 : f64) : f64
    %17 = llvm.mlir.constant(2.400000e+01 : f64) : f64
    %18 = llvm.mlir.constant(24 : i64) : i64
    %19 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %20 = llvm.mlir.constant(4 : i64) : i64
    %21 = llvm.mlir.constant(2 : i64) : i64
    %22 = llvm.mlir.constant(-20 : i64) : i64
    %23 = llvm.mlir.constant(160 : i64) : i64
    %24 = llvm.mlir.constant(200 : i64) : i64
    %25 = llvm.mlir.constant(2.000000e+02 : f64) : f64
    %26 = llvm.mlir.constant(300 : i64) : i64
    %27 = llvm.mlir.constant(3.000000e+02 : f64) : f64
    %28 = llvm.mlir.constant(0 : i32) : i32
    %29 = llvm.mlir.constant(300 : i64) : i64
    %30 = llvm.mlir.constant(16 : i64) : i64
    %31 = llvm.mlir.constant(17 : i64) : i64
    %32 = llvm.mlir.constant(18 : i64) : i64
    %33 = llvm.mlir.constant(19 : i64) : i64
    %34 = llvm.mlir.constant(256 : i64) : i64
    %35 = llvm.mlir.constant(2.560000e+02 : f64) : f64
    %36 = llvm.mlir.constant(32 : i64) : i64
    %37 = llvm.mlir.constant(3.200000e+01 : f64) : f64
    %38 = llvm.mlir.constant(32 : i64) : i64
    %39 = llvm.mlir.constant(6 : i64) : i64
    %40 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %41 = llvm.mlir.constant(264 : i64) : i64
    %42 = llvm.mlir.constant(2.640000e+02 : f64) : f64
    %43 = llvm.mlir.constant(264 : i64) : i64
    %44 = llvm.mlir.constant(-2 : i64) : i64
    %45 = llvm.mlir.constant(8 : i64) : i64
    %46 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf64>) : vector<8xf64>
    %47 = llvm.mlir.constant(7 : i64) : i64
    %48 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %49 = llvm.mlir.constant(0 : i64) : i64
    %50 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %51 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %52 = llvm.mlir.constant(528 : i64) : i64
    %53 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %54 = llvm.mlir.constant(792 : i64) : i64
    %55 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %56 = llvm.mlir.constant(1056 : i64) : i64
    %57 = llvm.mlir.constant(5 : i64) : i64
    %58 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %59 = llvm.mlir.constant(1320 : i64) : i64
    %60 = llvm.mlir.constant(200 : i64) : i64
    %61 = llvm.mlir.zero : !llvm.ptr
    llvm.store %61, %1 : !llvm.ptr, !llvm.ptr
    %62 = llvm.call @toyrt.reserve(%1, %2, %3) : (!llvm.ptr, f64, i64) -> !llvm.ptr
    %63 = llvm.mlir.zero : !llvm.ptr
    %64 = llvm.icmp "ne" %62, %63 : !llvm.ptr
    llvm.cond_br %64, ^bb2, ^bb1
  ^bb1:
    %65 = llvm.mlir.addressof @toyrt.string_135 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %65) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb2:
    %66 = llvm.getelementptr %62[19584] : (!llvm.ptr) -> !llvm.ptr, i8
    %67 = llvm.getelementptr %62[85120] : (!llvm.ptr) -> !llvm.ptr, i8
    %68 = llvm.mul %arg2, %5 : i64
    %69 = llvm.add %68, %5 : i64
    llvm.br ^bb3(%68 : i64)
  ^bb3(%70: i64):
    %71 = llvm.icmp "slt" %70, %69 : i64
    llvm.cond_br %71, ^bb4, ^bb252
  ^bb4:
    %72 = llvm.icmp "ne" %6, %7 : i64
    llvm.cond_br %72, ^bb6, ^bb5
  ^bb5:
    %73 = llvm.mlir.addressof @toyrt.string_136 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %73) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb6:
    %74 = llvm.icmp "ne" %70, %8 : i64
    %75 = llvm.icmp "ne" %6, %9 : i64
    %76 = llvm.or %74, %75 : i1
    llvm.cond_br %76, ^bb8, ^bb7
  ^bb7:
    %77 = llvm.mlir.addressof @toyrt.string_137 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %77) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb8:
    %78 = llvm.srem %70, %6 : i64
    %79 = llvm.ashr %78, %10 : i64
    %80 = llvm.and %79, %6 : i64
    %81 = llvm.add %78, %80 : i64
    %82 = llvm.icmp "ne" %6, %7 : i64
    llvm.cond_br %82, ^bb10, ^bb9
  ^bb9:
    %83 = llvm.mlir.addressof @toyrt.string_138 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %83) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb10:
    %84 = llvm.icmp "ne" %70, %8 : i64
    %85 = llvm.icmp "ne" %6, %9 : i64
    %86 = llvm.or %84, %85 : i1
    llvm.cond_br %86, ^bb12, ^bb11
  ^bb11:
    %87 = llvm.mlir.addressof @toyrt.string_139 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %87) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb12:
    %88 = llvm.sdiv %70, %6 : i64
    %89 = llvm.add %88, %79 : i64
    %90 = llvm.add %89, %5 : i64
    %91 = llvm.ashr %90, %5 : i64
    %92 = llvm.add %81, %5 : i64
    %93 = llvm.icmp "ne" %6, %7 : i64
    llvm.cond_br %93, ^bb14, ^bb13
  ^bb13:
    %94 = llvm.mlir.addressof @toyrt.string_140 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %94) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb14:
    %95 = llvm.icmp "ne" %92, %8 : i64
    %96 = llvm.icmp "ne" %6, %9 : i64
    %97 = llvm.or %95, %96 : i1
    llvm.cond_br %97, ^bb16, ^bb15
  ^bb15:
    %98 = llvm.mlir.addressof @toyrt.string_141 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %98) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb16:
    %99 = llvm.srem %92, %6 : i64
    %100 = llvm.icmp "ne" %6, %7 : i64
    llvm.cond_br %100, ^bb18, ^bb17
  ^bb17:
    %101 = llvm.mlir.addressof @toyrt.string_142 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %101) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb18:
    %102 = llvm.icmp "ne" %92, %8 : i64
    %103 = llvm.icmp "ne" %6, %9 : i64
    %104 = llvm.or %102, %103 : i1
    llvm.cond_br %104, ^bb20, ^bb19
  ^bb19:
    %105 = llvm.mlir.addressof @toyrt.string_143 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %105) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb20:
    %106 = llvm.sdiv %92, %6 : i64
    %107 = llvm.ashr %99, %10 : i64
    %108 = llvm.add %106, %107 : i64
    %109 = llvm.mul %91, %11 : i64
    %110 = llvm.add %109, %12 : i64
    llvm.br ^bb21(%7 : i64)
  ^bb21(%111: i64):
    %112 = llvm.icmp "slt" %111, %110 : i64
    llvm.cond_br %112, ^bb22, ^bb32
  ^bb22:
    %113 = llvm.mul %108, %13 : i64
    %114 = llvm.add %113, %14 : i64
    llvm.br ^bb23(%7 : i64)
  ^bb23(%115: i64):
    %116 = llvm.icmp "slt" %115, %114 : i64
    llvm.cond_br %116, ^bb24, ^bb31
  ^bb24:
    %117 = llvm.add %115, %15 : i64
    %118 = llvm.icmp "ult" %111, %12 : i64
    llvm.cond_br %118, ^bb26, ^bb25
  ^bb25:
    %119 = llvm.sitofp %111 : i64 to f64
    llvm.store %119, %arg0 : f64, !llvm.ptr
    %120 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %120 : f64, !llvm.ptr
    %121 = llvm.mlir.addressof @toyrt.string_144 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %121) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb26:
    %122 = llvm.icmp "ult" %115, %14 : i64
    llvm.cond_br %122, ^bb28, ^bb27
  ^bb27:
    %123 = llvm.sitofp %115 : i64 to f64
    llvm.store %123, %arg0 : f64, !llvm.ptr
    %124 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %124 : f64, !llvm.ptr
    %125 = llvm.mlir.addressof @toyrt.string_145 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %125) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb28:
    %126 = llvm.add %12, %9 : i64
    %127 = llvm.sub %126, %111 : i64
    %128 = llvm.mul %7, %12 : i64
    %129 = llvm.add %128, %127 : i64
    %130 = llvm.add %129, %5 : i64
    %131 = llvm.mul %130, %14 : i64
    %132 = llvm.icmp "ult" %117, %131 : i64
    %133 = llvm.icmp "ult" %117, %14 : i64
    %134 = llvm.or %133, %132 : i1
    llvm.cond_br %134, ^bb30, ^bb29
  ^bb29:
    %135 = llvm.sitofp %117 : i64 to f64
    llvm.store %135, %arg0 : f64, !llvm.ptr
    %136 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %136 : f64, !llvm.ptr
    %137 = llvm.mlir.addressof @toyrt.string_146 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %137) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb30:
    %138 = llvm.mul %111, %18 : i64
    %139 = llvm.add %138, %115 : i64
    %140 = llvm.getelementptr %62[%139] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %19, %140 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %141 = llvm.add %115, %20 : i64
    llvm.br ^bb23(%141 : i64)
  ^bb31:
    %142 = llvm.add %111, %5 : i64
    llvm.br ^bb21(%142 : i64)
  ^bb32:
    llvm.br ^bb33(%7 : i64)
  ^bb33(%143: i64):
    %144 = llvm.icmp "slt" %143, %21 : i64
    llvm.cond_br %144, ^bb34, ^bb231
  ^bb34:
    %145 = llvm.add %143, %5 : i64
    %146 = llvm.ashr %145, %5 : i64
    %147 = llvm.mul %108, %13 : i64
    %148 = llvm.add %147, %14 : i64
    llvm.br ^bb35(%7 : i64)
  ^bb35(%149: i64):
    %150 = llvm.icmp "slt" %149, %148 : i64
    llvm.cond_br %150, ^bb36, ^bb96
  ^bb36:
    %151 = llvm.mul %146, %22 : i64
    %152 = llvm.add %151, %23 : i64
    llvm.br ^bb37(%7 : i64)
  ^bb37(%153: i64):
    %154 = llvm.icmp "slt" %153, %152 : i64
    llvm.cond_br %154, ^bb38, ^bb95
  ^bb38:
    %155 = llvm.mul %81, %14 : i64
    %156 = llvm.add %155, %149 : i64
    %157 = llvm.mul %143, %23 : i64
    %158 = llvm.add %157, %153 : i64
    %159 = llvm.add %156, %5 : i64
    %160 = llvm.add %156, %21 : i64
    %161 = llvm.add %156, %15 : i64
    %162 = llvm.add %158, %15 : i64
    %163 = llvm.icmp "ult" %156, %24 : i64
    llvm.cond_br %163, ^bb40, ^bb39
  ^bb39:
    %164 = llvm.sitofp %156 : i64 to f64
    llvm.store %164, %arg0 : f64, !llvm.ptr
    %165 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %165 : f64, !llvm.ptr
    %166 = llvm.mlir.addressof @toyrt.string_147 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %166) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb40:
    %167 = llvm.icmp "ult" %158, %26 : i64
    llvm.cond_br %167, ^bb42, ^bb41
  ^bb41:
    %168 = llvm.sitofp %158 : i64 to f64
    llvm.store %168, %arg0 : f64, !llvm.ptr
    %169 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %169 : f64, !llvm.ptr
    %170 = llvm.mlir.addressof @toyrt.string_148 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %170) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb42:
    %171 = llvm.add %24, %9 : i64
    %172 = llvm.sub %171, %156 : i64
    %173 = llvm.mul %7, %24 : i64
    %174 = llvm.add %173, %172 : i64
    %175 = llvm.add %174, %5 : i64
    %176 = llvm.mul %175, %26 : i64
    %177 = llvm.icmp "ult" %162, %176 : i64
    %178 = llvm.icmp "ult" %162, %26 : i64
    %179 = llvm.or %178, %177 : i1
    llvm.cond_br %179, ^bb44, ^bb43
  ^bb43:
    %180 = llvm.sitofp %162 : i64 to f64
    llvm.store %180, %arg0 : f64, !llvm.ptr
    %181 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %181 : f64, !llvm.ptr
    %182 = llvm.mlir.addressof @toyrt.string_149 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %182) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb44:
    %183 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %184 = llvm.icmp "eq" %183, %28 : i32
    llvm.cond_br %184, ^bb46, ^bb45
  ^bb45:
    %185 = llvm.mlir.addressof @toyrt.string_150 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %185) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb46:
    %186 = llvm.mul %156, %29 : i64
    %187 = llvm.add %186, %158 : i64
    %188 = llvm.getelementptr %arg3[%187] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %189 = llvm.load %188 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %190 = llvm.add %158, %15 : i64
    %191 = llvm.icmp "ult" %159, %24 : i64
    llvm.cond_br %191, ^bb48, ^bb47
  ^bb47:
    %192 = llvm.sitofp %159 : i64 to f64
    llvm.store %192, %arg0 : f64, !llvm.ptr
    %193 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %193 : f64, !llvm.ptr
    %194 = llvm.mlir.addressof @toyrt.string_151 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %194) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb48:
    %195 = llvm.icmp "ult" %158, %26 : i64
    llvm.cond_br %195, ^bb50, ^bb49
  ^bb49:
    %196 = llvm.sitofp %158 : i64 to f64
    llvm.store %196, %arg0 : f64, !llvm.ptr
    %197 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %197 : f64, !llvm.ptr
    %198 = llvm.mlir.addressof @toyrt.string_152 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %198) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb50:
    %199 = llvm.add %24, %9 : i64
    %200 = llvm.sub %199, %159 : i64
    %201 = llvm.mul %7, %24 : i64
    %202 = llvm.add %201, %200 : i64
    %203 = llvm.add %202, %5 : i64
    %204 = llvm.mul %203, %26 : i64
    %205 = llvm.icmp "ult" %190, %204 : i64
    %206 = llvm.icmp "ult" %190, %26 : i64
    %207 = llvm.or %206, %205 : i1
    llvm.cond_br %207, ^bb52, ^bb51
  ^bb51:
    %208 = llvm.sitofp %190 : i64 to f64
    llvm.store %208, %arg0 : f64, !llvm.ptr
    %209 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %209 : f64, !llvm.ptr
    %210 = llvm.mlir.addressof @toyrt.string_153 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %210) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb52:
    %211 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %212 = llvm.icmp "eq" %211, %28 : i32
    llvm.cond_br %212, ^bb54, ^bb53
  ^bb53:
    %213 = llvm.mlir.addressof @toyrt.string_154 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %213) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb54:
    %214 = llvm.mul %159, %29 : i64
    %215 = llvm.add %214, %158 : i64
    %216 = llvm.getelementptr %arg3[%215] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %217 = llvm.load %216 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %218 = llvm.add %158, %15 : i64
    %219 = llvm.icmp "ult" %160, %24 : i64
    llvm.cond_br %219, ^bb56, ^bb55
  ^bb55:
    %220 = llvm.sitofp %160 : i64 to f64
    llvm.store %220, %arg0 : f64, !llvm.ptr
    %221 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %221 : f64, !llvm.ptr
    %222 = llvm.mlir.addressof @toyrt.string_155 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %222) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb56:
    %223 = llvm.icmp "ult" %158, %26 : i64
    llvm.cond_br %223, ^bb58, ^bb57
  ^bb57:
    %224 = llvm.sitofp %158 : i64 to f64
    llvm.store %224, %arg0 : f64, !llvm.ptr
    %225 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %225 : f64, !llvm.ptr
    %226 = llvm.mlir.addressof @toyrt.string_156 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %226) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb58:
    %227 = llvm.add %24, %9 : i64
    %228 = llvm.sub %227, %160 : i64
    %229 = llvm.mul %7, %24 : i64
    %230 = llvm.add %229, %228 : i64
    %231 = llvm.add %230, %5 : i64
    %232 = llvm.mul %231, %26 : i64
    %233 = llvm.icmp "ult" %218, %232 : i64
    %234 = llvm.icmp "ult" %218, %26 : i64
    %235 = llvm.or %234, %233 : i1
    llvm.cond_br %235, ^bb60, ^bb59
  ^bb59:
    %236 = llvm.sitofp %218 : i64 to f64
    llvm.store %236, %arg0 : f64, !llvm.ptr
    %237 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %237 : f64, !llvm.ptr
    %238 = llvm.mlir.addressof @toyrt.string_157 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %238) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb60:
    %239 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %240 = llvm.icmp "eq" %239, %28 : i32
    llvm.cond_br %240, ^bb62, ^bb61
  ^bb61:
    %241 = llvm.mlir.addressof @toyrt.string_158 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %241) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb62:
    %242 = llvm.mul %160, %29 : i64
    %243 = llvm.add %242, %158 : i64
    %244 = llvm.getelementptr %arg3[%243] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %246 = llvm.add %158, %15 : i64
    %247 = llvm.icmp "ult" %161, %24 : i64
    llvm.cond_br %247, ^bb64, ^bb63
  ^bb63:
    %248 = llvm.sitofp %161 : i64 to f64
    llvm.store %248, %arg0 : f64, !llvm.ptr
    %249 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %249 : f64, !llvm.ptr
    %250 = llvm.mlir.addressof @toyrt.string_159 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %250) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb64:
    %251 = llvm.icmp "ult" %158, %26 : i64
    llvm.cond_br %251, ^bb66, ^bb65
  ^bb65:
    %252 = llvm.sitofp %158 : i64 to f64
    llvm.store %252, %arg0 : f64, !llvm.ptr
    %253 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %253 : f64, !llvm.ptr
    %254 = llvm.mlir.addressof @toyrt.string_160 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %254) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb66:
    %255 = llvm.add %24, %9 : i64
    %256 = llvm.sub %255, %161 : i64
    %257 = llvm.mul %7, %24 : i64
    %258 = llvm.add %257, %256 : i64
    %259 = llvm.add %258, %5 : i64
    %260 = llvm.mul %259, %26 : i64
    %261 = llvm.icmp "ult" %246, %260 : i64
    %262 = llvm.icmp "ult" %246, %26 : i64
    %263 = llvm.or %262, %261 : i1
    llvm.cond_br %263, ^bb68, ^bb67
  ^bb67:
    %264 = llvm.sitofp %246 : i64 to f64
    llvm.store %264, %arg0 : f64, !llvm.ptr
    %265 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %265 : f64, !llvm.ptr
    %266 = llvm.mlir.addressof @toyrt.string_161 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %266) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb68:
    %267 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %268 = llvm.icmp "eq" %267, %28 : i32
    llvm.cond_br %268, ^bb70, ^bb69
  ^bb69:
    %269 = llvm.mlir.addressof @toyrt.string_162 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %269) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb70:
    %270 = llvm.mul %161, %29 : i64
    %271 = llvm.add %270, %158 : i64
    %272 = llvm.getelementptr %arg3[%271] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %273 = llvm.load %272 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %274 = llvm.add %156, %30 : i64
    %275 = llvm.mul %274, %29 : i64
    %276 = llvm.add %275, %158 : i64
    %277 = llvm.getelementptr %arg3[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%277) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %278 = llvm.add %156, %31 : i64
    %279 = llvm.mul %278, %29 : i64
    %280 = llvm.add %279, %158 : i64
    %281 = llvm.getelementptr %arg3[%280] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%281) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %282 = llvm.add %156, %32 : i64
    %283 = llvm.mul %282, %29 : i64
    %284 = llvm.add %283, %158 : i64
    %285 = llvm.getelementptr %arg3[%284] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%285) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %286 = llvm.add %156, %33 : i64
    %287 = llvm.mul %286, %29 : i64
    %288 = llvm.add %287, %158 : i64
    %289 = llvm.getelementptr %arg3[%288] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%289) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %290 = llvm.shufflevector %189, %217 [0, 4, 2, 6] : vector<4xf64>
    %291 = llvm.shufflevector %189, %217 [1, 5, 3, 7] : vector<4xf64>
    %292 = llvm.shufflevector %245, %273 [0, 4, 2, 6] : vector<4xf64>
    %293 = llvm.shufflevector %245, %273 [1, 5, 3, 7] : vector<4xf64>
    %294 = llvm.shufflevector %290, %292 [0, 1, 4, 5] : vector<4xf64>
    %295 = llvm.shufflevector %290, %292 [2, 3, 6, 7] : vector<4xf64>
    %296 = llvm.shufflevector %291, %293 [0, 1, 4, 5] : vector<4xf64>
    %297 = llvm.shufflevector %291, %293 [2, 3, 6, 7] : vector<4xf64>
    %298 = llvm.add %149, %15 : i64
    %299 = llvm.icmp "ult" %153, %34 : i64
    llvm.cond_br %299, ^bb72, ^bb71
  ^bb71:
    %300 = llvm.sitofp %153 : i64 to f64
    llvm.store %300, %arg0 : f64, !llvm.ptr
    %301 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %35, %301 : f64, !llvm.ptr
    %302 = llvm.mlir.addressof @toyrt.string_163 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %302) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb72:
    %303 = llvm.icmp "ult" %149, %36 : i64
    llvm.cond_br %303, ^bb74, ^bb73
  ^bb73:
    %304 = llvm.sitofp %149 : i64 to f64
    llvm.store %304, %arg0 : f64, !llvm.ptr
    %305 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %305 : f64, !llvm.ptr
    %306 = llvm.mlir.addressof @toyrt.string_164 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %306) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb74:
    %307 = llvm.add %34, %9 : i64
    %308 = llvm.sub %307, %153 : i64
    %309 = llvm.mul %7, %34 : i64
    %310 = llvm.add %309, %308 : i64
    %311 = llvm.add %310, %5 : i64
    %312 = llvm.mul %311, %36 : i64
    %313 = llvm.icmp "ult" %298, %312 : i64
    %314 = llvm.icmp "ult" %298, %36 : i64
    %315 = llvm.or %314, %313 : i1
    llvm.cond_br %315, ^bb76, ^bb75
  ^bb75:
    %316 = llvm.sitofp %298 : i64 to f64
    llvm.store %316, %arg0 : f64, !llvm.ptr
    %317 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %317 : f64, !llvm.ptr
    %318 = llvm.mlir.addressof @toyrt.string_165 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %318) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb76:
    %319 = llvm.mul %153, %38 : i64
    %320 = llvm.add %319, %149 : i64
    %321 = llvm.getelementptr %66[%320] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %294, %321 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %322 = llvm.add %153, %5 : i64
    %323 = llvm.add %149, %15 : i64
    %324 = llvm.icmp "ult" %322, %34 : i64
    llvm.cond_br %324, ^bb78, ^bb77
  ^bb77:
    %325 = llvm.sitofp %322 : i64 to f64
    llvm.store %325, %arg0 : f64, !llvm.ptr
    %326 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %35, %326 : f64, !llvm.ptr
    %327 = llvm.mlir.addressof @toyrt.string_166 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %327) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb78:
    %328 = llvm.icmp "ult" %149, %36 : i64
    llvm.cond_br %328, ^bb80, ^bb79
  ^bb79:
    %329 = llvm.sitofp %149 : i64 to f64
    llvm.store %329, %arg0 : f64, !llvm.ptr
    %330 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %330 : f64, !llvm.ptr
    %331 = llvm.mlir.addressof @toyrt.string_167 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %331) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb80:
    %332 = llvm.add %34, %9 : i64
    %333 = llvm.sub %332, %322 : i64
    %334 = llvm.mul %7, %34 : i64
    %335 = llvm.add %334, %333 : i64
    %336 = llvm.add %335, %5 : i64
    %337 = llvm.mul %336, %36 : i64
    %338 = llvm.icmp "ult" %323, %337 : i64
    %339 = llvm.icmp "ult" %323, %36 : i64
    %340 = llvm.or %339, %338 : i1
    llvm.cond_br %340, ^bb82, ^bb81
  ^bb81:
    %341 = llvm.sitofp %323 : i64 to f64
    llvm.store %341, %arg0 : f64, !llvm.ptr
    %342 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %342 : f64, !llvm.ptr
    %343 = llvm.mlir.addressof @toyrt.string_168 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %343) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb82:
    %344 = llvm.mul %322, %38 : i64
    %345 = llvm.add %344, %149 : i64
    %346 = llvm.getelementptr %66[%345] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %296, %346 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %347 = llvm.add %153, %21 : i64
    %348 = llvm.add %149, %15 : i64
    %349 = llvm.icmp "ult" %347, %34 : i64
    llvm.cond_br %349, ^bb84, ^bb83
  ^bb83:
    %350 = llvm.sitofp %347 : i64 to f64
    llvm.store %350, %arg0 : f64, !llvm.ptr
    %351 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %35, %351 : f64, !llvm.ptr
    %352 = llvm.mlir.addressof @toyrt.string_169 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %352) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb84:
    %353 = llvm.icmp "ult" %149, %36 : i64
    llvm.cond_br %353, ^bb86, ^bb85
  ^bb85:
    %354 = llvm.sitofp %149 : i64 to f64
    llvm.store %354, %arg0 : f64, !llvm.ptr
    %355 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %355 : f64, !llvm.ptr
    %356 = llvm.mlir.addressof @toyrt.string_170 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %356) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb86:
    %357 = llvm.add %34, %9 : i64
    %358 = llvm.sub %357, %347 : i64
    %359 = llvm.mul %7, %34 : i64
    %360 = llvm.add %359, %358 : i64
    %361 = llvm.add %360, %5 : i64
    %362 = llvm.mul %361, %36 : i64
    %363 = llvm.icmp "ult" %348, %362 : i64
    %364 = llvm.icmp "ult" %348, %36 : i64
    %365 = llvm.or %364, %363 : i1
    llvm.cond_br %365, ^bb88, ^bb87
  ^bb87:
    %366 = llvm.sitofp %348 : i64 to f64
    llvm.store %366, %arg0 : f64, !llvm.ptr
    %367 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %367 : f64, !llvm.ptr
    %368 = llvm.mlir.addressof @toyrt.string_171 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %368) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb88:
    %369 = llvm.mul %347, %38 : i64
    %370 = llvm.add %369, %149 : i64
    %371 = llvm.getelementptr %66[%370] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %295, %371 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %372 = llvm.add %153, %15 : i64
    %373 = llvm.add %149, %15 : i64
    %374 = llvm.icmp "ult" %372, %34 : i64
    llvm.cond_br %374, ^bb90, ^bb89
  ^bb89:
    %375 = llvm.sitofp %372 : i64 to f64
    llvm.store %375, %arg0 : f64, !llvm.ptr
    %376 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %35, %376 : f64, !llvm.ptr
    %377 = llvm.mlir.addressof @toyrt.string_172 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %377) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb90:
    %378 = llvm.icmp "ult" %149, %36 : i64
    llvm.cond_br %378, ^bb92, ^bb91
  ^bb91:
    %379 = llvm.sitofp %149 : i64 to f64
    llvm.store %379, %arg0 : f64, !llvm.ptr
    %380 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %380 : f64, !llvm.ptr
    %381 = llvm.mlir.addressof @toyrt.string_173 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %381) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb92:
    %382 = llvm.add %34, %9 : i64
    %383 = llvm.sub %382, %372 : i64
    %384 = llvm.mul %7, %34 : i64
    %385 = llvm.add %384, %383 : i64
    %386 = llvm.add %385, %5 : i64
    %387 = llvm.mul %386, %36 : i64
    %388 = llvm.icmp "ult" %373, %387 : i64
    %389 = llvm.icmp "ult" %373, %36 : i64
    %390 = llvm.or %389, %388 : i1
    llvm.cond_br %390, ^bb94, ^bb93
  ^bb93:
    %391 = llvm.sitofp %373 : i64 to f64
    llvm.store %391, %arg0 : f64, !llvm.ptr
    %392 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %392 : f64, !llvm.ptr
    %393 = llvm.mlir.addressof @toyrt.string_174 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %393) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb94:
    %394 = llvm.mul %372, %38 : i64
    %395 = llvm.add %394, %149 : i64
    %396 = llvm.getelementptr %66[%395] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %297, %396 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %397 = llvm.add %153, %20 : i64
    llvm.br ^bb37(%397 : i64)
  ^bb95:
    %398 = llvm.add %149, %20 : i64
    llvm.br ^bb35(%398 : i64)
  ^bb96:
    %399 = llvm.intr.smin(%12, %110) : (i64, i64) -> i64
    llvm.br ^bb97(%7 : i64)
  ^bb97(%400: i64):
    %401 = llvm.icmp "slt" %400, %399 : i64
    llvm.cond_br %401, ^bb98, ^bb230
  ^bb98:
    %402 = llvm.mul %400, %9 : i64
    %403 = llvm.add %109, %402 : i64
    %404 = llvm.add %403, %12 : i64
    %405 = llvm.intr.smin(%39, %404) : (i64, i64) -> i64
    llvm.br ^bb99(%7 : i64)
  ^bb99(%406: i64):
    %407 = llvm.icmp "slt" %406, %405 : i64
    llvm.cond_br %407, ^bb100, ^bb118
  ^bb100:
    %408 = llvm.mul %146, %22 : i64
    %409 = llvm.add %408, %23 : i64
    llvm.br ^bb101(%7 : i64)
  ^bb101(%410: i64):
    %411 = llvm.icmp "slt" %410, %409 : i64
    llvm.cond_br %411, ^bb102, ^bb117
  ^bb102:
    %412 = llvm.mul %89, %12 : i64
    %413 = llvm.add %412, %400 : i64
    %414 = llvm.add %413, %406 : i64
    %415 = llvm.mul %143, %23 : i64
    %416 = llvm.add %415, %410 : i64
    %417 = llvm.add %416, %15 : i64
    %418 = llvm.icmp "ult" %414, %24 : i64
    llvm.cond_br %418, ^bb104, ^bb103
  ^bb103:
    %419 = llvm.sitofp %414 : i64 to f64
    llvm.store %419, %arg0 : f64, !llvm.ptr
    %420 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %420 : f64, !llvm.ptr
    %421 = llvm.mlir.addressof @toyrt.string_175 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %421) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb104:
    %422 = llvm.icmp "ult" %416, %26 : i64
    llvm.cond_br %422, ^bb106, ^bb105
  ^bb105:
    %423 = llvm.sitofp %416 : i64 to f64
    llvm.store %423, %arg0 : f64, !llvm.ptr
    %424 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %424 : f64, !llvm.ptr
    %425 = llvm.mlir.addressof @toyrt.string_176 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %425) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb106:
    %426 = llvm.add %24, %9 : i64
    %427 = llvm.sub %426, %414 : i64
    %428 = llvm.mul %7, %24 : i64
    %429 = llvm.add %428, %427 : i64
    %430 = llvm.add %429, %5 : i64
    %431 = llvm.mul %430, %26 : i64
    %432 = llvm.icmp "ult" %417, %431 : i64
    %433 = llvm.icmp "ult" %417, %26 : i64
    %434 = llvm.or %433, %432 : i1
    llvm.cond_br %434, ^bb108, ^bb107
  ^bb107:
    %435 = llvm.sitofp %417 : i64 to f64
    llvm.store %435, %arg0 : f64, !llvm.ptr
    %436 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %436 : f64, !llvm.ptr
    %437 = llvm.mlir.addressof @toyrt.string_177 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %437) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb108:
    %438 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %439 = llvm.icmp "eq" %438, %28 : i32
    llvm.cond_br %439, ^bb110, ^bb109
  ^bb109:
    %440 = llvm.mlir.addressof @toyrt.string_178 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %440) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb110:
    %441 = llvm.mul %414, %29 : i64
    %442 = llvm.add %441, %416 : i64
    %443 = llvm.getelementptr %arg3[%442] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %444 = llvm.load %443 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %445 = llvm.add %410, %15 : i64
    %446 = llvm.icmp "ult" %406, %39 : i64
    llvm.cond_br %446, ^bb112, ^bb111
  ^bb111:
    %447 = llvm.sitofp %406 : i64 to f64
    llvm.store %447, %arg0 : f64, !llvm.ptr
    %448 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %448 : f64, !llvm.ptr
    %449 = llvm.mlir.addressof @toyrt.string_179 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %449) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb112:
    %450 = llvm.icmp "ult" %410, %41 : i64
    llvm.cond_br %450, ^bb114, ^bb113
  ^bb113:
    %451 = llvm.sitofp %410 : i64 to f64
    llvm.store %451, %arg0 : f64, !llvm.ptr
    %452 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %452 : f64, !llvm.ptr
    %453 = llvm.mlir.addressof @toyrt.string_180 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %453) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb114:
    %454 = llvm.add %39, %9 : i64
    %455 = llvm.sub %454, %406 : i64
    %456 = llvm.mul %7, %39 : i64
    %457 = llvm.add %456, %455 : i64
    %458 = llvm.add %457, %5 : i64
    %459 = llvm.mul %458, %41 : i64
    %460 = llvm.icmp "ult" %445, %459 : i64
    %461 = llvm.icmp "ult" %445, %41 : i64
    %462 = llvm.or %461, %460 : i1
    llvm.cond_br %462, ^bb116, ^bb115
  ^bb115:
    %463 = llvm.sitofp %445 : i64 to f64
    llvm.store %463, %arg0 : f64, !llvm.ptr
    %464 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %464 : f64, !llvm.ptr
    %465 = llvm.mlir.addressof @toyrt.string_181 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %465) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb116:
    %466 = llvm.mul %406, %43 : i64
    %467 = llvm.add %466, %410 : i64
    %468 = llvm.getelementptr %67[%467] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %444, %468 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %469 = llvm.add %410, %20 : i64
    llvm.br ^bb101(%469 : i64)
  ^bb117:
    %470 = llvm.add %406, %5 : i64
    llvm.br ^bb99(%470 : i64)
  ^bb118:
    %471 = llvm.mul %108, %44 : i64
    %472 = llvm.add %471, %15 : i64
    %473 = llvm.intr.smin(%15, %472) : (i64, i64) -> i64
    llvm.br ^bb119(%7 : i64)
  ^bb119(%474: i64):
    %475 = llvm.icmp "slt" %474, %473 : i64
    llvm.cond_br %475, ^bb120, ^bb229
  ^bb120:
    llvm.br ^bb121(%7 : i64)
  ^bb121(%476: i64):
    %477 = llvm.icmp "slt" %476, %45 : i64
    llvm.cond_br %477, ^bb122, ^bb228
  ^bb122:
    %478 = llvm.mul %146, %22 : i64
    %479 = llvm.add %478, %23 : i64
    %480 = llvm.intr.smin(%23, %479) : (i64, i64) -> i64
    llvm.br ^bb123(%7, %46, %46, %46, %46, %46, %46 : i64, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>)
  ^bb123(%481: i64, %482: vector<8xf64>, %483: vector<8xf64>, %484: vector<8xf64>, %485: vector<8xf64>, %486: vector<8xf64>, %487: vector<8xf64>):
    %488 = llvm.icmp "slt" %481, %480 : i64
    llvm.cond_br %488, ^bb124, ^bb155
  ^bb124:
    %489 = llvm.mul %474, %45 : i64
    %490 = llvm.add %489, %476 : i64
    %491 = llvm.add %490, %47 : i64
    %492 = llvm.icmp "ult" %481, %34 : i64
    llvm.cond_br %492, ^bb126, ^bb125
  ^bb125:
    %493 = llvm.sitofp %481 : i64 to f64
    llvm.store %493, %arg0 : f64, !llvm.ptr
    %494 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %35, %494 : f64, !llvm.ptr
    %495 = llvm.mlir.addressof @toyrt.string_182 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %495) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb126:
    %496 = llvm.icmp "ult" %490, %36 : i64
    llvm.cond_br %496, ^bb128, ^bb127
  ^bb127:
    %497 = llvm.sitofp %490 : i64 to f64
    llvm.store %497, %arg0 : f64, !llvm.ptr
    %498 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %498 : f64, !llvm.ptr
    %499 = llvm.mlir.addressof @toyrt.string_183 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %499) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb128:
    %500 = llvm.add %34, %9 : i64
    %501 = llvm.sub %500, %481 : i64
    %502 = llvm.mul %7, %34 : i64
    %503 = llvm.add %502, %501 : i64
    %504 = llvm.add %503, %5 : i64
    %505 = llvm.mul %504, %36 : i64
    %506 = llvm.icmp "ult" %491, %505 : i64
    %507 = llvm.icmp "ult" %491, %36 : i64
    %508 = llvm.or %507, %506 : i1
    llvm.cond_br %508, ^bb130, ^bb129
  ^bb129:
    %509 = llvm.sitofp %491 : i64 to f64
    llvm.store %509, %arg0 : f64, !llvm.ptr
    %510 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %510 : f64, !llvm.ptr
    %511 = llvm.mlir.addressof @toyrt.string_184 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %511) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb130:
    %512 = llvm.mul %481, %38 : i64
    %513 = llvm.add %512, %490 : i64
    %514 = llvm.getelementptr %66[%513] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %515 = llvm.load %514 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %516 = llvm.icmp "ult" %7, %39 : i64
    llvm.cond_br %516, ^bb132, ^bb131
  ^bb131:
    llvm.store %48, %arg0 : f64, !llvm.ptr
    %517 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %517 : f64, !llvm.ptr
    %518 = llvm.mlir.addressof @toyrt.string_185 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %518) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb132:
    %519 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %519, ^bb134, ^bb133
  ^bb133:
    %520 = llvm.sitofp %481 : i64 to f64
    llvm.store %520, %arg0 : f64, !llvm.ptr
    %521 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %521 : f64, !llvm.ptr
    %522 = llvm.mlir.addressof @toyrt.string_186 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %522) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb134:
    %523 = llvm.getelementptr %67[%481] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %524 = llvm.load %523 : !llvm.ptr -> f64
    %525 = llvm.mlir.poison : vector<8xf64>
    %526 = llvm.insertelement %524, %525[%49 : i64] : vector<8xf64>
    %527 = llvm.shufflevector %526, %526 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %528 = llvm.fmul %527, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %529 = llvm.fadd %482, %528 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %530 = llvm.icmp "ult" %5, %39 : i64
    llvm.cond_br %530, ^bb136, ^bb135
  ^bb135:
    llvm.store %50, %arg0 : f64, !llvm.ptr
    %531 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %531 : f64, !llvm.ptr
    %532 = llvm.mlir.addressof @toyrt.string_187 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %532) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb136:
    %533 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %533, ^bb138, ^bb137
  ^bb137:
    %534 = llvm.sitofp %481 : i64 to f64
    llvm.store %534, %arg0 : f64, !llvm.ptr
    %535 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %535 : f64, !llvm.ptr
    %536 = llvm.mlir.addressof @toyrt.string_188 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %536) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb138:
    %537 = llvm.add %43, %481 : i64
    %538 = llvm.getelementptr %67[%537] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %539 = llvm.load %538 : !llvm.ptr -> f64
    %540 = llvm.mlir.poison : vector<8xf64>
    %541 = llvm.insertelement %539, %540[%49 : i64] : vector<8xf64>
    %542 = llvm.shufflevector %541, %541 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %543 = llvm.fmul %542, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %544 = llvm.fadd %483, %543 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %545 = llvm.icmp "ult" %21, %39 : i64
    llvm.cond_br %545, ^bb140, ^bb139
  ^bb139:
    llvm.store %51, %arg0 : f64, !llvm.ptr
    %546 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %546 : f64, !llvm.ptr
    %547 = llvm.mlir.addressof @toyrt.string_189 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %547) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb140:
    %548 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %548, ^bb142, ^bb141
  ^bb141:
    %549 = llvm.sitofp %481 : i64 to f64
    llvm.store %549, %arg0 : f64, !llvm.ptr
    %550 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %550 : f64, !llvm.ptr
    %551 = llvm.mlir.addressof @toyrt.string_190 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %551) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb142:
    %552 = llvm.add %52, %481 : i64
    %553 = llvm.getelementptr %67[%552] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %554 = llvm.load %553 : !llvm.ptr -> f64
    %555 = llvm.mlir.poison : vector<8xf64>
    %556 = llvm.insertelement %554, %555[%49 : i64] : vector<8xf64>
    %557 = llvm.shufflevector %556, %556 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %558 = llvm.fmul %557, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %559 = llvm.fadd %484, %558 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %560 = llvm.icmp "ult" %15, %39 : i64
    llvm.cond_br %560, ^bb144, ^bb143
  ^bb143:
    llvm.store %53, %arg0 : f64, !llvm.ptr
    %561 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %561 : f64, !llvm.ptr
    %562 = llvm.mlir.addressof @toyrt.string_191 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %562) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb144:
    %563 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %563, ^bb146, ^bb145
  ^bb145:
    %564 = llvm.sitofp %481 : i64 to f64
    llvm.store %564, %arg0 : f64, !llvm.ptr
    %565 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %565 : f64, !llvm.ptr
    %566 = llvm.mlir.addressof @toyrt.string_192 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %566) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb146:
    %567 = llvm.add %54, %481 : i64
    %568 = llvm.getelementptr %67[%567] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %569 = llvm.load %568 : !llvm.ptr -> f64
    %570 = llvm.mlir.poison : vector<8xf64>
    %571 = llvm.insertelement %569, %570[%49 : i64] : vector<8xf64>
    %572 = llvm.shufflevector %571, %571 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %573 = llvm.fmul %572, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %574 = llvm.fadd %485, %573 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %575 = llvm.icmp "ult" %20, %39 : i64
    llvm.cond_br %575, ^bb148, ^bb147
  ^bb147:
    llvm.store %55, %arg0 : f64, !llvm.ptr
    %576 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %576 : f64, !llvm.ptr
    %577 = llvm.mlir.addressof @toyrt.string_193 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %577) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb148:
    %578 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %578, ^bb150, ^bb149
  ^bb149:
    %579 = llvm.sitofp %481 : i64 to f64
    llvm.store %579, %arg0 : f64, !llvm.ptr
    %580 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %580 : f64, !llvm.ptr
    %581 = llvm.mlir.addressof @toyrt.string_194 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %581) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb150:
    %582 = llvm.add %56, %481 : i64
    %583 = llvm.getelementptr %67[%582] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %584 = llvm.load %583 : !llvm.ptr -> f64
    %585 = llvm.mlir.poison : vector<8xf64>
    %586 = llvm.insertelement %584, %585[%49 : i64] : vector<8xf64>
    %587 = llvm.shufflevector %586, %586 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %588 = llvm.fmul %587, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %589 = llvm.fadd %486, %588 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %590 = llvm.icmp "ult" %57, %39 : i64
    llvm.cond_br %590, ^bb152, ^bb151
  ^bb151:
    llvm.store %58, %arg0 : f64, !llvm.ptr
    %591 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %591 : f64, !llvm.ptr
    %592 = llvm.mlir.addressof @toyrt.string_195 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %592) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb152:
    %593 = llvm.icmp "ult" %481, %41 : i64
    llvm.cond_br %593, ^bb154, ^bb153
  ^bb153:
    %594 = llvm.sitofp %481 : i64 to f64
    llvm.store %594, %arg0 : f64, !llvm.ptr
    %595 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %42, %595 : f64, !llvm.ptr
    %596 = llvm.mlir.addressof @toyrt.string_196 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %596) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb154:
    %597 = llvm.add %59, %481 : i64
    %598 = llvm.getelementptr %67[%597] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %599 = llvm.load %598 : !llvm.ptr -> f64
    %600 = llvm.mlir.poison : vector<8xf64>
    %601 = llvm.insertelement %599, %600[%49 : i64] : vector<8xf64>
    %602 = llvm.shufflevector %601, %601 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %603 = llvm.fmul %602, %515 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %604 = llvm.fadd %487, %603 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %605 = llvm.add %481, %5 : i64
    llvm.br ^bb123(%605, %529, %544, %559, %574, %589, %604 : i64, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>)
  ^bb155:
    %606 = llvm.mul %474, %45 : i64
    %607 = llvm.add %606, %476 : i64
    %608 = llvm.add %607, %47 : i64
    %609 = llvm.icmp "ult" %400, %12 : i64
    llvm.cond_br %609, ^bb157, ^bb156
  ^bb156:
    %610 = llvm.sitofp %400 : i64 to f64
    llvm.store %610, %arg0 : f64, !llvm.ptr
    %611 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %611 : f64, !llvm.ptr
    %612 = llvm.mlir.addressof @toyrt.string_197 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %612) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb157:
    %613 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %613, ^bb159, ^bb158
  ^bb158:
    %614 = llvm.sitofp %607 : i64 to f64
    llvm.store %614, %arg0 : f64, !llvm.ptr
    %615 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %615 : f64, !llvm.ptr
    %616 = llvm.mlir.addressof @toyrt.string_198 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %616) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb159:
    %617 = llvm.add %12, %9 : i64
    %618 = llvm.sub %617, %400 : i64
    %619 = llvm.mul %7, %12 : i64
    %620 = llvm.add %619, %618 : i64
    %621 = llvm.add %620, %5 : i64
    %622 = llvm.mul %621, %14 : i64
    %623 = llvm.icmp "ult" %608, %622 : i64
    %624 = llvm.icmp "ult" %608, %14 : i64
    %625 = llvm.or %624, %623 : i1
    llvm.cond_br %625, ^bb161, ^bb160
  ^bb160:
    %626 = llvm.sitofp %608 : i64 to f64
    llvm.store %626, %arg0 : f64, !llvm.ptr
    %627 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %627 : f64, !llvm.ptr
    %628 = llvm.mlir.addressof @toyrt.string_199 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %628) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb161:
    %629 = llvm.mul %400, %18 : i64
    %630 = llvm.add %629, %607 : i64
    %631 = llvm.getelementptr %62[%630] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %632 = llvm.load %631 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %633 = llvm.fadd %632, %482 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %634 = llvm.add %607, %47 : i64
    %635 = llvm.icmp "ult" %400, %12 : i64
    llvm.cond_br %635, ^bb163, ^bb162
  ^bb162:
    %636 = llvm.sitofp %400 : i64 to f64
    llvm.store %636, %arg0 : f64, !llvm.ptr
    %637 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %637 : f64, !llvm.ptr
    %638 = llvm.mlir.addressof @toyrt.string_200 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %638) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb163:
    %639 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %639, ^bb165, ^bb164
  ^bb164:
    %640 = llvm.sitofp %607 : i64 to f64
    llvm.store %640, %arg0 : f64, !llvm.ptr
    %641 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %641 : f64, !llvm.ptr
    %642 = llvm.mlir.addressof @toyrt.string_201 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %642) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb165:
    %643 = llvm.add %12, %9 : i64
    %644 = llvm.sub %643, %400 : i64
    %645 = llvm.mul %7, %12 : i64
    %646 = llvm.add %645, %644 : i64
    %647 = llvm.add %646, %5 : i64
    %648 = llvm.mul %647, %14 : i64
    %649 = llvm.icmp "ult" %634, %648 : i64
    %650 = llvm.icmp "ult" %634, %14 : i64
    %651 = llvm.or %650, %649 : i1
    llvm.cond_br %651, ^bb167, ^bb166
  ^bb166:
    %652 = llvm.sitofp %634 : i64 to f64
    llvm.store %652, %arg0 : f64, !llvm.ptr
    %653 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %653 : f64, !llvm.ptr
    %654 = llvm.mlir.addressof @toyrt.string_202 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %654) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb167:
    %655 = llvm.mul %400, %18 : i64
    %656 = llvm.add %655, %607 : i64
    %657 = llvm.getelementptr %62[%656] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %633, %657 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %658 = llvm.add %400, %5 : i64
    %659 = llvm.add %607, %47 : i64
    %660 = llvm.icmp "ult" %658, %12 : i64
    llvm.cond_br %660, ^bb169, ^bb168
  ^bb168:
    %661 = llvm.sitofp %658 : i64 to f64
    llvm.store %661, %arg0 : f64, !llvm.ptr
    %662 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %662 : f64, !llvm.ptr
    %663 = llvm.mlir.addressof @toyrt.string_203 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %663) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb169:
    %664 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %664, ^bb171, ^bb170
  ^bb170:
    %665 = llvm.sitofp %607 : i64 to f64
    llvm.store %665, %arg0 : f64, !llvm.ptr
    %666 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %666 : f64, !llvm.ptr
    %667 = llvm.mlir.addressof @toyrt.string_204 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %667) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb171:
    %668 = llvm.add %12, %9 : i64
    %669 = llvm.sub %668, %658 : i64
    %670 = llvm.mul %7, %12 : i64
    %671 = llvm.add %670, %669 : i64
    %672 = llvm.add %671, %5 : i64
    %673 = llvm.mul %672, %14 : i64
    %674 = llvm.icmp "ult" %659, %673 : i64
    %675 = llvm.icmp "ult" %659, %14 : i64
    %676 = llvm.or %675, %674 : i1
    llvm.cond_br %676, ^bb173, ^bb172
  ^bb172:
    %677 = llvm.sitofp %659 : i64 to f64
    llvm.store %677, %arg0 : f64, !llvm.ptr
    %678 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %678 : f64, !llvm.ptr
    %679 = llvm.mlir.addressof @toyrt.string_205 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %679) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb173:
    %680 = llvm.mul %658, %18 : i64
    %681 = llvm.add %680, %607 : i64
    %682 = llvm.getelementptr %62[%681] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %683 = llvm.load %682 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %684 = llvm.fadd %683, %483 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %685 = llvm.add %607, %47 : i64
    %686 = llvm.icmp "ult" %658, %12 : i64
    llvm.cond_br %686, ^bb175, ^bb174
  ^bb174:
    %687 = llvm.sitofp %658 : i64 to f64
    llvm.store %687, %arg0 : f64, !llvm.ptr
    %688 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %688 : f64, !llvm.ptr
    %689 = llvm.mlir.addressof @toyrt.string_206 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %689) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb175:
    %690 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %690, ^bb177, ^bb176
  ^bb176:
    %691 = llvm.sitofp %607 : i64 to f64
    llvm.store %691, %arg0 : f64, !llvm.ptr
    %692 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %692 : f64, !llvm.ptr
    %693 = llvm.mlir.addressof @toyrt.string_207 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %693) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb177:
    %694 = llvm.add %12, %9 : i64
    %695 = llvm.sub %694, %658 : i64
    %696 = llvm.mul %7, %12 : i64
    %697 = llvm.add %696, %695 : i64
    %698 = llvm.add %697, %5 : i64
    %699 = llvm.mul %698, %14 : i64
    %700 = llvm.icmp "ult" %685, %699 : i64
    %701 = llvm.icmp "ult" %685, %14 : i64
    %702 = llvm.or %701, %700 : i1
    llvm.cond_br %702, ^bb179, ^bb178
  ^bb178:
    %703 = llvm.sitofp %685 : i64 to f64
    llvm.store %703, %arg0 : f64, !llvm.ptr
    %704 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %704 : f64, !llvm.ptr
    %705 = llvm.mlir.addressof @toyrt.string_208 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %705) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb179:
    %706 = llvm.mul %658, %18 : i64
    %707 = llvm.add %706, %607 : i64
    %708 = llvm.getelementptr %62[%707] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %684, %708 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %709 = llvm.add %400, %21 : i64
    %710 = llvm.add %607, %47 : i64
    %711 = llvm.icmp "ult" %709, %12 : i64
    llvm.cond_br %711, ^bb181, ^bb180
  ^bb180:
    %712 = llvm.sitofp %709 : i64 to f64
    llvm.store %712, %arg0 : f64, !llvm.ptr
    %713 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %713 : f64, !llvm.ptr
    %714 = llvm.mlir.addressof @toyrt.string_209 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %714) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb181:
    %715 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %715, ^bb183, ^bb182
  ^bb182:
    %716 = llvm.sitofp %607 : i64 to f64
    llvm.store %716, %arg0 : f64, !llvm.ptr
    %717 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %717 : f64, !llvm.ptr
    %718 = llvm.mlir.addressof @toyrt.string_210 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %718) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb183:
    %719 = llvm.add %12, %9 : i64
    %720 = llvm.sub %719, %709 : i64
    %721 = llvm.mul %7, %12 : i64
    %722 = llvm.add %721, %720 : i64
    %723 = llvm.add %722, %5 : i64
    %724 = llvm.mul %723, %14 : i64
    %725 = llvm.icmp "ult" %710, %724 : i64
    %726 = llvm.icmp "ult" %710, %14 : i64
    %727 = llvm.or %726, %725 : i1
    llvm.cond_br %727, ^bb185, ^bb184
  ^bb184:
    %728 = llvm.sitofp %710 : i64 to f64
    llvm.store %728, %arg0 : f64, !llvm.ptr
    %729 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %729 : f64, !llvm.ptr
    %730 = llvm.mlir.addressof @toyrt.string_211 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %730) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb185:
    %731 = llvm.mul %709, %18 : i64
    %732 = llvm.add %731, %607 : i64
    %733 = llvm.getelementptr %62[%732] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %734 = llvm.load %733 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %735 = llvm.fadd %734, %484 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %736 = llvm.add %607, %47 : i64
    %737 = llvm.icmp "ult" %709, %12 : i64
    llvm.cond_br %737, ^bb187, ^bb186
  ^bb186:
    %738 = llvm.sitofp %709 : i64 to f64
    llvm.store %738, %arg0 : f64, !llvm.ptr
    %739 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %739 : f64, !llvm.ptr
    %740 = llvm.mlir.addressof @toyrt.string_212 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %740) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb187:
    %741 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %741, ^bb189, ^bb188
  ^bb188:
    %742 = llvm.sitofp %607 : i64 to f64
    llvm.store %742, %arg0 : f64, !llvm.ptr
    %743 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %743 : f64, !llvm.ptr
    %744 = llvm.mlir.addressof @toyrt.string_213 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %744) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb189:
    %745 = llvm.add %12, %9 : i64
    %746 = llvm.sub %745, %709 : i64
    %747 = llvm.mul %7, %12 : i64
    %748 = llvm.add %747, %746 : i64
    %749 = llvm.add %748, %5 : i64
    %750 = llvm.mul %749, %14 : i64
    %751 = llvm.icmp "ult" %736, %750 : i64
    %752 = llvm.icmp "ult" %736, %14 : i64
    %753 = llvm.or %752, %751 : i1
    llvm.cond_br %753, ^bb191, ^bb190
  ^bb190:
    %754 = llvm.sitofp %736 : i64 to f64
    llvm.store %754, %arg0 : f64, !llvm.ptr
    %755 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %755 : f64, !llvm.ptr
    %756 = llvm.mlir.addressof @toyrt.string_214 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %756) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb191:
    %757 = llvm.mul %709, %18 : i64
    %758 = llvm.add %757, %607 : i64
    %759 = llvm.getelementptr %62[%758] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %735, %759 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %760 = llvm.add %400, %15 : i64
    %761 = llvm.add %607, %47 : i64
    %762 = llvm.icmp "ult" %760, %12 : i64
    llvm.cond_br %762, ^bb193, ^bb192
  ^bb192:
    %763 = llvm.sitofp %760 : i64 to f64
    llvm.store %763, %arg0 : f64, !llvm.ptr
    %764 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %764 : f64, !llvm.ptr
    %765 = llvm.mlir.addressof @toyrt.string_215 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %765) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb193:
    %766 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %766, ^bb195, ^bb194
  ^bb194:
    %767 = llvm.sitofp %607 : i64 to f64
    llvm.store %767, %arg0 : f64, !llvm.ptr
    %768 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %768 : f64, !llvm.ptr
    %769 = llvm.mlir.addressof @toyrt.string_216 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %769) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb195:
    %770 = llvm.add %12, %9 : i64
    %771 = llvm.sub %770, %760 : i64
    %772 = llvm.mul %7, %12 : i64
    %773 = llvm.add %772, %771 : i64
    %774 = llvm.add %773, %5 : i64
    %775 = llvm.mul %774, %14 : i64
    %776 = llvm.icmp "ult" %761, %775 : i64
    %777 = llvm.icmp "ult" %761, %14 : i64
    %778 = llvm.or %777, %776 : i1
    llvm.cond_br %778, ^bb197, ^bb196
  ^bb196:
    %779 = llvm.sitofp %761 : i64 to f64
    llvm.store %779, %arg0 : f64, !llvm.ptr
    %780 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %780 : f64, !llvm.ptr
    %781 = llvm.mlir.addressof @toyrt.string_217 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %781) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb197:
    %782 = llvm.mul %760, %18 : i64
    %783 = llvm.add %782, %607 : i64
    %784 = llvm.getelementptr %62[%783] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %785 = llvm.load %784 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %786 = llvm.fadd %785, %485 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %787 = llvm.add %607, %47 : i64
    %788 = llvm.icmp "ult" %760, %12 : i64
    llvm.cond_br %788, ^bb199, ^bb198
  ^bb198:
    %789 = llvm.sitofp %760 : i64 to f64
    llvm.store %789, %arg0 : f64, !llvm.ptr
    %790 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %790 : f64, !llvm.ptr
    %791 = llvm.mlir.addressof @toyrt.string_218 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %791) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb199:
    %792 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %792, ^bb201, ^bb200
  ^bb200:
    %793 = llvm.sitofp %607 : i64 to f64
    llvm.store %793, %arg0 : f64, !llvm.ptr
    %794 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %794 : f64, !llvm.ptr
    %795 = llvm.mlir.addressof @toyrt.string_219 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %795) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb201:
    %796 = llvm.add %12, %9 : i64
    %797 = llvm.sub %796, %760 : i64
    %798 = llvm.mul %7, %12 : i64
    %799 = llvm.add %798, %797 : i64
    %800 = llvm.add %799, %5 : i64
    %801 = llvm.mul %800, %14 : i64
    %802 = llvm.icmp "ult" %787, %801 : i64
    %803 = llvm.icmp "ult" %787, %14 : i64
    %804 = llvm.or %803, %802 : i1
    llvm.cond_br %804, ^bb203, ^bb202
  ^bb202:
    %805 = llvm.sitofp %787 : i64 to f64
    llvm.store %805, %arg0 : f64, !llvm.ptr
    %806 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %806 : f64, !llvm.ptr
    %807 = llvm.mlir.addressof @toyrt.string_220 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %807) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb203:
    %808 = llvm.mul %760, %18 : i64
    %809 = llvm.add %808, %607 : i64
    %810 = llvm.getelementptr %62[%809] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %786, %810 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %811 = llvm.add %400, %20 : i64
    %812 = llvm.add %607, %47 : i64
    %813 = llvm.icmp "ult" %811, %12 : i64
    llvm.cond_br %813, ^bb205, ^bb204
  ^bb204:
    %814 = llvm.sitofp %811 : i64 to f64
    llvm.store %814, %arg0 : f64, !llvm.ptr
    %815 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %815 : f64, !llvm.ptr
    %816 = llvm.mlir.addressof @toyrt.string_221 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %816) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb205:
    %817 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %817, ^bb207, ^bb206
  ^bb206:
    %818 = llvm.sitofp %607 : i64 to f64
    llvm.store %818, %arg0 : f64, !llvm.ptr
    %819 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %819 : f64, !llvm.ptr
    %820 = llvm.mlir.addressof @toyrt.string_222 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %820) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb207:
    %821 = llvm.add %12, %9 : i64
    %822 = llvm.sub %821, %811 : i64
    %823 = llvm.mul %7, %12 : i64
    %824 = llvm.add %823, %822 : i64
    %825 = llvm.add %824, %5 : i64
    %826 = llvm.mul %825, %14 : i64
    %827 = llvm.icmp "ult" %812, %826 : i64
    %828 = llvm.icmp "ult" %812, %14 : i64
    %829 = llvm.or %828, %827 : i1
    llvm.cond_br %829, ^bb209, ^bb208
  ^bb208:
    %830 = llvm.sitofp %812 : i64 to f64
    llvm.store %830, %arg0 : f64, !llvm.ptr
    %831 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %831 : f64, !llvm.ptr
    %832 = llvm.mlir.addressof @toyrt.string_223 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %832) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb209:
    %833 = llvm.mul %811, %18 : i64
    %834 = llvm.add %833, %607 : i64
    %835 = llvm.getelementptr %62[%834] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %836 = llvm.load %835 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %837 = llvm.fadd %836, %486 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %838 = llvm.add %607, %47 : i64
    %839 = llvm.icmp "ult" %811, %12 : i64
    llvm.cond_br %839, ^bb211, ^bb210
  ^bb210:
    %840 = llvm.sitofp %811 : i64 to f64
    llvm.store %840, %arg0 : f64, !llvm.ptr
    %841 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %841 : f64, !llvm.ptr
    %842 = llvm.mlir.addressof @toyrt.string_224 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %842) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb211:
    %843 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %843, ^bb213, ^bb212
  ^bb212:
    %844 = llvm.sitofp %607 : i64 to f64
    llvm.store %844, %arg0 : f64, !llvm.ptr
    %845 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %845 : f64, !llvm.ptr
    %846 = llvm.mlir.addressof @toyrt.string_225 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %846) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb213:
    %847 = llvm.add %12, %9 : i64
    %848 = llvm.sub %847, %811 : i64
    %849 = llvm.mul %7, %12 : i64
    %850 = llvm.add %849, %848 : i64
    %851 = llvm.add %850, %5 : i64
    %852 = llvm.mul %851, %14 : i64
    %853 = llvm.icmp "ult" %838, %852 : i64
    %854 = llvm.icmp "ult" %838, %14 : i64
    %855 = llvm.or %854, %853 : i1
    llvm.cond_br %855, ^bb215, ^bb214
  ^bb214:
    %856 = llvm.sitofp %838 : i64 to f64
    llvm.store %856, %arg0 : f64, !llvm.ptr
    %857 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %857 : f64, !llvm.ptr
    %858 = llvm.mlir.addressof @toyrt.string_226 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %858) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb215:
    %859 = llvm.mul %811, %18 : i64
    %860 = llvm.add %859, %607 : i64
    %861 = llvm.getelementptr %62[%860] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %837, %861 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %862 = llvm.add %400, %57 : i64
    %863 = llvm.add %607, %47 : i64
    %864 = llvm.icmp "ult" %862, %12 : i64
    llvm.cond_br %864, ^bb217, ^bb216
  ^bb216:
    %865 = llvm.sitofp %862 : i64 to f64
    llvm.store %865, %arg0 : f64, !llvm.ptr
    %866 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %866 : f64, !llvm.ptr
    %867 = llvm.mlir.addressof @toyrt.string_227 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %867) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb217:
    %868 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %868, ^bb219, ^bb218
  ^bb218:
    %869 = llvm.sitofp %607 : i64 to f64
    llvm.store %869, %arg0 : f64, !llvm.ptr
    %870 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %870 : f64, !llvm.ptr
    %871 = llvm.mlir.addressof @toyrt.string_228 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %871) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb219:
    %872 = llvm.add %12, %9 : i64
    %873 = llvm.sub %872, %862 : i64
    %874 = llvm.mul %7, %12 : i64
    %875 = llvm.add %874, %873 : i64
    %876 = llvm.add %875, %5 : i64
    %877 = llvm.mul %876, %14 : i64
    %878 = llvm.icmp "ult" %863, %877 : i64
    %879 = llvm.icmp "ult" %863, %14 : i64
    %880 = llvm.or %879, %878 : i1
    llvm.cond_br %880, ^bb221, ^bb220
  ^bb220:
    %881 = llvm.sitofp %863 : i64 to f64
    llvm.store %881, %arg0 : f64, !llvm.ptr
    %882 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %882 : f64, !llvm.ptr
    %883 = llvm.mlir.addressof @toyrt.string_229 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %883) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb221:
    %884 = llvm.mul %862, %18 : i64
    %885 = llvm.add %884, %607 : i64
    %886 = llvm.getelementptr %62[%885] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %887 = llvm.load %886 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %888 = llvm.fadd %887, %487 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %889 = llvm.add %607, %47 : i64
    %890 = llvm.icmp "ult" %862, %12 : i64
    llvm.cond_br %890, ^bb223, ^bb222
  ^bb222:
    %891 = llvm.sitofp %862 : i64 to f64
    llvm.store %891, %arg0 : f64, !llvm.ptr
    %892 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %892 : f64, !llvm.ptr
    %893 = llvm.mlir.addressof @toyrt.string_230 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %893) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb223:
    %894 = llvm.icmp "ult" %607, %14 : i64
    llvm.cond_br %894, ^bb225, ^bb224
  ^bb224:
    %895 = llvm.sitofp %607 : i64 to f64
    llvm.store %895, %arg0 : f64, !llvm.ptr
    %896 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %896 : f64, !llvm.ptr
    %897 = llvm.mlir.addressof @toyrt.string_231 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %897) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb225:
    %898 = llvm.add %12, %9 : i64
    %899 = llvm.sub %898, %862 : i64
    %900 = llvm.mul %7, %12 : i64
    %901 = llvm.add %900, %899 : i64
    %902 = llvm.add %901, %5 : i64
    %903 = llvm.mul %902, %14 : i64
    %904 = llvm.icmp "ult" %889, %903 : i64
    %905 = llvm.icmp "ult" %889, %14 : i64
    %906 = llvm.or %905, %904 : i1
    llvm.cond_br %906, ^bb227, ^bb226
  ^bb226:
    %907 = llvm.sitofp %889 : i64 to f64
    llvm.store %907, %arg0 : f64, !llvm.ptr
    %908 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %908 : f64, !llvm.ptr
    %909 = llvm.mlir.addressof @toyrt.string_232 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %909) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb227:
    %910 = llvm.mul %862, %18 : i64
    %911 = llvm.add %910, %607 : i64
    %912 = llvm.getelementptr %62[%911] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %888, %912 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %913 = llvm.add %476, %45 : i64
    llvm.br ^bb121(%913 : i64)
  ^bb228:
    %914 = llvm.add %474, %5 : i64
    llvm.br ^bb119(%914 : i64)
  ^bb229:
    %915 = llvm.add %400, %39 : i64
    llvm.br ^bb97(%915 : i64)
  ^bb230:
    %916 = llvm.add %143, %5 : i64
    llvm.br ^bb33(%916 : i64)
  ^bb231:
    llvm.br ^bb232(%7 : i64)
  ^bb232(%917: i64):
    %918 = llvm.icmp "slt" %917, %110 : i64
    llvm.cond_br %918, ^bb233, ^bb251
  ^bb233:
    %919 = llvm.mul %108, %13 : i64
    %920 = llvm.add %919, %14 : i64
    llvm.br ^bb234(%7 : i64)
  ^bb234(%921: i64):
    %922 = llvm.icmp "slt" %921, %920 : i64
    llvm.cond_br %922, ^bb235, ^bb250
  ^bb235:
    %923 = llvm.add %921, %15 : i64
    %924 = llvm.icmp "ult" %917, %12 : i64
    llvm.cond_br %924, ^bb237, ^bb236
  ^bb236:
    %925 = llvm.sitofp %917 : i64 to f64
    llvm.store %925, %arg0 : f64, !llvm.ptr
    %926 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %16, %926 : f64, !llvm.ptr
    %927 = llvm.mlir.addressof @toyrt.string_233 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %927) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb237:
    %928 = llvm.icmp "ult" %921, %14 : i64
    llvm.cond_br %928, ^bb239, ^bb238
  ^bb238:
    %929 = llvm.sitofp %921 : i64 to f64
    llvm.store %929, %arg0 : f64, !llvm.ptr
    %930 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %930 : f64, !llvm.ptr
    %931 = llvm.mlir.addressof @toyrt.string_234 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %931) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb239:
    %932 = llvm.add %12, %9 : i64
    %933 = llvm.sub %932, %917 : i64
    %934 = llvm.mul %7, %12 : i64
    %935 = llvm.add %934, %933 : i64
    %936 = llvm.add %935, %5 : i64
    %937 = llvm.mul %936, %14 : i64
    %938 = llvm.icmp "ult" %923, %937 : i64
    %939 = llvm.icmp "ult" %923, %14 : i64
    %940 = llvm.or %939, %938 : i1
    llvm.cond_br %940, ^bb241, ^bb240
  ^bb240:
    %941 = llvm.sitofp %923 : i64 to f64
    llvm.store %941, %arg0 : f64, !llvm.ptr
    %942 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %942 : f64, !llvm.ptr
    %943 = llvm.mlir.addressof @toyrt.string_235 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %943) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb241:
    %944 = llvm.mul %917, %18 : i64
    %945 = llvm.add %944, %921 : i64
    %946 = llvm.getelementptr %62[%945] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %947 = llvm.load %946 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %948 = llvm.mul %89, %12 : i64
    %949 = llvm.add %948, %917 : i64
    %950 = llvm.mul %81, %14 : i64
    %951 = llvm.add %950, %921 : i64
    %952 = llvm.add %951, %15 : i64
    %953 = llvm.icmp "ult" %949, %24 : i64
    llvm.cond_br %953, ^bb243, ^bb242
  ^bb242:
    %954 = llvm.sitofp %949 : i64 to f64
    llvm.store %954, %arg0 : f64, !llvm.ptr
    %955 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %955 : f64, !llvm.ptr
    %956 = llvm.mlir.addressof @toyrt.string_236 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %956) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb243:
    %957 = llvm.icmp "ult" %951, %24 : i64
    llvm.cond_br %957, ^bb245, ^bb244
  ^bb244:
    %958 = llvm.sitofp %951 : i64 to f64
    llvm.store %958, %arg0 : f64, !llvm.ptr
    %959 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %959 : f64, !llvm.ptr
    %960 = llvm.mlir.addressof @toyrt.string_237 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %960) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb245:
    %961 = llvm.add %24, %9 : i64
    %962 = llvm.sub %961, %949 : i64
    %963 = llvm.mul %7, %24 : i64
    %964 = llvm.add %963, %962 : i64
    %965 = llvm.add %964, %5 : i64
    %966 = llvm.mul %965, %24 : i64
    %967 = llvm.icmp "ult" %952, %966 : i64
    %968 = llvm.icmp "ult" %952, %24 : i64
    %969 = llvm.or %968, %967 : i1
    llvm.cond_br %969, ^bb247, ^bb246
  ^bb246:
    %970 = llvm.sitofp %952 : i64 to f64
    llvm.store %970, %arg0 : f64, !llvm.ptr
    %971 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %25, %971 : f64, !llvm.ptr
    %972 = llvm.mlir.addressof @toyrt.string_238 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %972) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb247:
    %973 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %974 = llvm.icmp "eq" %973, %28 : i32
    llvm.cond_br %974, ^bb249, ^bb248
  ^bb248:
    %975 = llvm.mlir.addressof @toyrt.string_239 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %975) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb253
  ^bb249:
    %976 = llvm.mul %949, %60 : i64
    %977 = llvm.add %976, %951 : i64
    %978 = llvm.getelementptr %arg4[%977] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %947, %978 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %979 = llvm.add %921, %20 : i64
    llvm.br ^bb234(%979 : i64)
  ^bb250:
    %980 = llvm.add %917, %5 : i64
    llvm.br ^bb232(%980 : i64)
  ^bb251:
    %981 = llvm.add %70, %5 : i64
    llvm.br ^bb3(%981 : i64)
  ^bb252:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %28 : i32
  ^bb253:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %4 : i32
  }
  llvm.func internal @toy.main.chunk_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(20032 : i64) : i64
    %1 = llvm.mlir.constant(40000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(4 : i64) : i64
    %4 = llvm.mlir.constant(dense<0.000000e+00> : vector<16xf64>) : vector<16xf64>
    %5 = llvm.mlir.constant(4096 : i64) : i64
    %6 = llvm.mlir.constant(3 : i64) : i64
    %7 = llvm.mlir.constant(4.000000e+04 : f64) : f64
    %8 = llvm.mlir.constant(1 : i32) : i32
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.mlir.constant(2 : i64) : i64
    %13 = llvm.mlir.constant(16 : i64) : i64
    %14 = llvm.mlir.constant(0 : i64) : i64
    %15 = llvm.mlir.constant(1 : i64) : i64
    %16 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %17 = llvm.mlir.constant(64 : i64) : i64
    %18 = llvm.mlir.constant(6.400000e+01 : f64) : f64
    %19 = llvm.mul %arg2, %0 : i64
    %20 = llvm.intr.smin(%19, %1) : (i64, i64) -> i64
    %21 = llvm.add %20, %0 : i64
    %22 = llvm.intr.smin(%21, %1) : (i64, i64) -> i64
    %23 = llvm.mul %20, %2 : i64
    %24 = llvm.add %22, %23 : i64
    %25 = llvm.ashr %24, %3 : i64
    %26 = llvm.mul %25, %3 : i64
    %27 = llvm.add %20, %26 : i64
    llvm.br ^bb1(%20, %4 : i64, vector<16xf64>)
  ^bb1(%28: i64, %29: vector<16xf64>):
    %30 = llvm.icmp "slt" %28, %27 : i64
    llvm.cond_br %30, ^bb2, ^bb30
  ^bb2:
    %31 = llvm.add %28, %5 : i64
    %32 = llvm.intr.smin(%27, %31) : (i64, i64) -> i64
    llvm.br ^bb3(%28, %4 : i64, vector<16xf64>)
  ^bb3(%33: i64, %34: vector<16xf64>):
    %35 = llvm.icmp "slt" %33, %32 : i64
    llvm.cond_br %35, ^bb4, ^bb29
  ^bb4:
    %36 = llvm.add %33, %6 : i64
    %37 = llvm.icmp "ult" %33, %1 : i64
    llvm.cond_br %37, ^bb6, ^bb5
  ^bb5:
    %38 = llvm.sitofp %33 : i64 to f64
    llvm.store %38, %arg0 : f64, !llvm.ptr
    %39 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %39 : f64, !llvm.ptr
    %40 = llvm.mlir.addressof @toyrt.string_240 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %40) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb6:
    %41 = llvm.add %9, %10 : i64
    %42 = llvm.mul %41, %1 : i64
    %43 = llvm.icmp "ult" %36, %42 : i64
    %44 = llvm.icmp "ult" %36, %1 : i64
    %45 = llvm.or %44, %43 : i1
    llvm.cond_br %45, ^bb8, ^bb7
  ^bb7:
    %46 = llvm.sitofp %36 : i64 to f64
    llvm.store %46, %arg0 : f64, !llvm.ptr
    %47 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %47 : f64, !llvm.ptr
    %48 = llvm.mlir.addressof @toyrt.string_241 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %48) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb8:
    %49 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %50 = llvm.icmp "eq" %49, %11 : i32
    llvm.cond_br %50, ^bb10, ^bb9
  ^bb9:
    %51 = llvm.mlir.addressof @toyrt.string_242 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %51) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb10:
    %52 = llvm.getelementptr %arg3[%33] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %54 = llvm.add %33, %26 : i64
    %55 = llvm.add %54, %6 : i64
    %56 = llvm.icmp "ult" %54, %1 : i64
    llvm.cond_br %56, ^bb12, ^bb11
  ^bb11:
    %57 = llvm.sitofp %54 : i64 to f64
    llvm.store %57, %arg0 : f64, !llvm.ptr
    %58 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %58 : f64, !llvm.ptr
    %59 = llvm.mlir.addressof @toyrt.string_243 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %59) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb12:
    %60 = llvm.add %9, %10 : i64
    %61 = llvm.mul %60, %1 : i64
    %62 = llvm.icmp "ult" %55, %61 : i64
    %63 = llvm.icmp "ult" %55, %1 : i64
    %64 = llvm.or %63, %62 : i1
    llvm.cond_br %64, ^bb14, ^bb13
  ^bb13:
    %65 = llvm.sitofp %55 : i64 to f64
    llvm.store %65, %arg0 : f64, !llvm.ptr
    %66 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %66 : f64, !llvm.ptr
    %67 = llvm.mlir.addressof @toyrt.string_244 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %67) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb14:
    %68 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %69 = llvm.icmp "eq" %68, %11 : i32
    llvm.cond_br %69, ^bb16, ^bb15
  ^bb15:
    %70 = llvm.mlir.addressof @toyrt.string_245 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %70) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb16:
    %71 = llvm.getelementptr %arg3[%54] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %73 = llvm.mul %26, %12 : i64
    %74 = llvm.add %33, %73 : i64
    %75 = llvm.add %74, %6 : i64
    %76 = llvm.icmp "ult" %74, %1 : i64
    llvm.cond_br %76, ^bb18, ^bb17
  ^bb17:
    %77 = llvm.sitofp %74 : i64 to f64
    llvm.store %77, %arg0 : f64, !llvm.ptr
    %78 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %78 : f64, !llvm.ptr
    %79 = llvm.mlir.addressof @toyrt.string_246 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %79) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb18:
    %80 = llvm.add %9, %10 : i64
    %81 = llvm.mul %80, %1 : i64
    %82 = llvm.icmp "ult" %75, %81 : i64
    %83 = llvm.icmp "ult" %75, %1 : i64
    %84 = llvm.or %83, %82 : i1
    llvm.cond_br %84, ^bb20, ^bb19
  ^bb19:
    %85 = llvm.sitofp %75 : i64 to f64
    llvm.store %85, %arg0 : f64, !llvm.ptr
    %86 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %86 : f64, !llvm.ptr
    %87 = llvm.mlir.addressof @toyrt.string_247 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %87) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb20:
    %88 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %89 = llvm.icmp "eq" %88, %11 : i32
    llvm.cond_br %89, ^bb22, ^bb21
  ^bb21:
    %90 = llvm.mlir.addressof @toyrt.string_248 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %90) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb22:
    %91 = llvm.getelementptr %arg3[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %92 = llvm.load %91 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %93 = llvm.mul %26, %6 : i64
    %94 = llvm.add %33, %93 : i64
    %95 = llvm.add %94, %6 : i64
    %96 = llvm.icmp "ult" %94, %1 : i64
    llvm.cond_br %96, ^bb24, ^bb23
  ^bb23:
    %97 = llvm.sitofp %94 : i64 to f64
    llvm.store %97, %arg0 : f64, !llvm.ptr
    %98 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %98 : f64, !llvm.ptr
    %99 = llvm.mlir.addressof @toyrt.string_249 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %99) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb24:
    %100 = llvm.add %9, %10 : i64
    %101 = llvm.mul %100, %1 : i64
    %102 = llvm.icmp "ult" %95, %101 : i64
    %103 = llvm.icmp "ult" %95, %1 : i64
    %104 = llvm.or %103, %102 : i1
    llvm.cond_br %104, ^bb26, ^bb25
  ^bb25:
    %105 = llvm.sitofp %95 : i64 to f64
    llvm.store %105, %arg0 : f64, !llvm.ptr
    %106 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %106 : f64, !llvm.ptr
    %107 = llvm.mlir.addressof @toyrt.string_250 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %107) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb26:
    %108 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %109 = llvm.icmp "eq" %108, %11 : i32
    llvm.cond_br %109, ^bb28, ^bb27
  ^bb27:
    %110 = llvm.mlir.addressof @toyrt.string_251 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %110) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb28:
    %111 = llvm.getelementptr %arg3[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %112 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %113 = llvm.shufflevector %53, %72 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>
    %114 = llvm.shufflevector %92, %112 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>
    %115 = llvm.shufflevector %113, %114 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>
    %116 = llvm.fadd %34, %115 : vector<16xf64>
    %117 = llvm.add %33, %3 : i64
    llvm.br ^bb3(%117, %116 : i64, vector<16xf64>)
  ^bb29:
    %118 = llvm.fadd %29, %34 : vector<16xf64>
    %119 = llvm.add %28, %5 : i64
    llvm.br ^bb1(%119, %118 : i64, vector<16xf64>)
  ^bb30:
    %120 = llvm.shufflevector %29, %29 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>
    %121 = llvm.shufflevector %29, %29 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>
    %122 = llvm.fadd %120, %121 : vector<8xf64>
    %123 = llvm.shufflevector %122, %122 [0, 1, 2, 3] : vector<8xf64>
    %124 = llvm.shufflevector %122, %122 [4, 5, 6, 7] : vector<8xf64>
    %125 = llvm.fadd %123, %124 : vector<4xf64>
    %126 = llvm.mul %25, %13 : i64
    %127 = llvm.add %20, %126 : i64
    %128 = llvm.ashr %24, %12 : i64
    %129 = llvm.mul %128, %3 : i64
    %130 = llvm.add %20, %129 : i64
    llvm.br ^bb31(%127, %125 : i64, vector<4xf64>)
  ^bb31(%131: i64, %132: vector<4xf64>):
    %133 = llvm.icmp "slt" %131, %130 : i64
    llvm.cond_br %133, ^bb32, ^bb39
  ^bb32:
    %134 = llvm.add %131, %6 : i64
    %135 = llvm.icmp "ult" %131, %1 : i64
    llvm.cond_br %135, ^bb34, ^bb33
  ^bb33:
    %136 = llvm.sitofp %131 : i64 to f64
    llvm.store %136, %arg0 : f64, !llvm.ptr
    %137 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %137 : f64, !llvm.ptr
    %138 = llvm.mlir.addressof @toyrt.string_252 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %138) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb34:
    %139 = llvm.add %9, %10 : i64
    %140 = llvm.mul %139, %1 : i64
    %141 = llvm.icmp "ult" %134, %140 : i64
    %142 = llvm.icmp "ult" %134, %1 : i64
    %143 = llvm.or %142, %141 : i1
    llvm.cond_br %143, ^bb36, ^bb35
  ^bb35:
    %144 = llvm.sitofp %134 : i64 to f64
    llvm.store %144, %arg0 : f64, !llvm.ptr
    %145 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %145 : f64, !llvm.ptr
    %146 = llvm.mlir.addressof @toyrt.string_253 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %146) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb36:
    %147 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %148 = llvm.icmp "eq" %147, %11 : i32
    llvm.cond_br %148, ^bb38, ^bb37
  ^bb37:
    %149 = llvm.mlir.addressof @toyrt.string_254 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %149) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb38:
    %150 = llvm.getelementptr %arg3[%131] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %151 = llvm.load %150 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %152 = llvm.fadd %132, %151 : vector<4xf64>
    %153 = llvm.add %131, %3 : i64
    llvm.br ^bb31(%153, %152 : i64, vector<4xf64>)
  ^bb39:
    %154 = llvm.shufflevector %132, %132 [0, 1] : vector<4xf64>
    %155 = llvm.shufflevector %132, %132 [2, 3] : vector<4xf64>
    %156 = llvm.fadd %154, %155 : vector<2xf64>
    %157 = llvm.extractelement %156[%14 : i64] : vector<2xf64>
    %158 = llvm.extractelement %156[%15 : i64] : vector<2xf64>
    %159 = llvm.fadd %157, %158 : f64
    %160 = llvm.fadd %16, %159 : f64
    llvm.br ^bb40(%130, %160 : i64, f64)
  ^bb40(%161: i64, %162: f64):
    %163 = llvm.icmp "slt" %161, %22 : i64
    llvm.cond_br %163, ^bb41, ^bb46
  ^bb41:
    %164 = llvm.icmp "ult" %161, %1 : i64
    llvm.cond_br %164, ^bb43, ^bb42
  ^bb42:
    %165 = llvm.sitofp %161 : i64 to f64
    llvm.store %165, %arg0 : f64, !llvm.ptr
    %166 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %166 : f64, !llvm.ptr
    %167 = llvm.mlir.addressof @toyrt.string_255 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %167) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb43:
    %168 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %169 = llvm.icmp "eq" %168, %11 : i32
    llvm.cond_br %169, ^bb45, ^bb44
  ^bb44:
    %170 = llvm.mlir.addressof @toyrt.string_256 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %170) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb45:
    %171 = llvm.getelementptr %arg3[%161] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %172 = llvm.load %171 : !llvm.ptr -> f64
    %173 = llvm.fadd %162, %172 : f64
    %174 = llvm.add %161, %10 : i64
    llvm.br ^bb40(%174, %173 : i64, f64)
  ^bb46:
    %175 = llvm.icmp "ult" %arg2, %17 : i64
    llvm.cond_br %175, ^bb48, ^bb47
  ^bb47:
    %176 = llvm.sitofp %arg2 : i64 to f64
    llvm.store %176, %arg0 : f64, !llvm.ptr
    %177 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %18, %177 : f64, !llvm.ptr
    %178 = llvm.mlir.addressof @toyrt.string_257 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %178) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb48:
    %179 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %180 = llvm.icmp "eq" %179, %11 : i32
    llvm.cond_br %180, ^bb50, ^bb49
  ^bb49:
    %181 = llvm.mlir.addressof @toyrt.string_258 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %181) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb51
  ^bb50:
    %182 = llvm.getelementptr %arg4[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %162, %182 : f64, !llvm.ptr
    llvm.return %11 : i32
  ^bb51:
    llvm.return %8 : i32
  }
  llvm.func internal @toy.main.chunk_2(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(150 : i64) : i64
    %1 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %4 = llvm.mlir.constant(200 : i64) : i64
    %5 = llvm.mlir.constant(2.000000e+02 : f64) : f64
    %6 = llvm.mlir.constant(1 : i32) : i32
    %7 = llvm.mlir.constant(300 : i64) : i64
    %8 = llvm.mlir.constant(3.000000e+02 : f64) : f64
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.mlir.constant(300 : i64) : i64
    %11 = llvm.mlir.constant(1 : i64) : i64
    %12 = llvm.mlir.constant(2 : i64) : i64
    %13 = llvm.mlir.constant(3 : i64) : i64
    %14 = llvm.mlir.constant(0 : i64) : i64
    %15 = llvm.mlir.constant(1 : i64) : i64
    %16 = llvm.mlir.constant(2 : i64) : i64
    %17 = llvm.mlir.constant(3 : i64) : i64
    %18 = llvm.mlir.constant(dense<2.000000e+00> : vector<4xf64>) : vector<4xf64>
    %19 = llvm.mlir.constant(4 : i64) : i64
    %20 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %21 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %22 = llvm.mlir.constant(64 : i64) : i64
    %23 = llvm.mlir.constant(6.400000e+01 : f64) : f64
    %24 = llvm.mul %arg2, %0 : i64
    %25 = llvm.add %24, %0 : i64
    llvm.br ^bb1(%24, %1 : i64, f64)
  ^bb1(%26: i64, %27: f64):
    %28 = llvm.icmp "slt" %26, %25 : i64
    llvm.cond_br %28, ^bb2, ^bb30
  ^bb2:
    llvm.br ^bb3(%2, %3 : i64, vector<4xf64>)
  ^bb3(%29: i64, %30: vector<4xf64>):
    %31 = llvm.icmp "slt" %29, %4 : i64
    llvm.cond_br %31, ^bb4, ^bb29
  ^bb4:
    %32 = llvm.icmp "ult" %29, %4 : i64
    llvm.cond_br %32, ^bb6, ^bb5
  ^bb5:
    %33 = llvm.sitofp %29 : i64 to f64
    llvm.store %33, %arg0 : f64, !llvm.ptr
    %34 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %5, %34 : f64, !llvm.ptr
    %35 = llvm.mlir.addressof @toyrt.string_259 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %35) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb6:
    %36 = llvm.icmp "ult" %26, %7 : i64
    llvm.cond_br %36, ^bb8, ^bb7
  ^bb7:
    %37 = llvm.sitofp %26 : i64 to f64
    llvm.store %37, %arg0 : f64, !llvm.ptr
    %38 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %8, %38 : f64, !llvm.ptr
    %39 = llvm.mlir.addressof @toyrt.string_260 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %39) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb8:
    %40 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %41 = llvm.icmp "eq" %40, %9 : i32
    llvm.cond_br %41, ^bb10, ^bb9
  ^bb9:
    %42 = llvm.mlir.addressof @toyrt.string_261 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %42) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb10:
    %43 = llvm.mul %29, %10 : i64
    %44 = llvm.add %43, %26 : i64
    %45 = llvm.getelementptr %arg3[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %46 = llvm.load %45 : !llvm.ptr -> f64
    %47 = llvm.add %29, %11 : i64
    %48 = llvm.icmp "ult" %47, %4 : i64
    llvm.cond_br %48, ^bb12, ^bb11
  ^bb11:
    %49 = llvm.sitofp %47 : i64 to f64
    llvm.store %49, %arg0 : f64, !llvm.ptr
    %50 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %5, %50 : f64, !llvm.ptr
    %51 = llvm.mlir.addressof @toyrt.string_262 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %51) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb12:
    %52 = llvm.icmp "ult" %26, %7 : i64
    llvm.cond_br %52, ^bb14, ^bb13
  ^bb13:
    %53 = llvm.sitofp %26 : i64 to f64
    llvm.store %53, %arg0 : f64, !llvm.ptr
    %54 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %8, %54 : f64, !llvm.ptr
    %55 = llvm.mlir.addressof @toyrt.string_263 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %55) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb14:
    %56 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %57 = llvm.icmp "eq" %56, %9 : i32
    llvm.cond_br %57, ^bb16, ^bb15
  ^bb15:
    %58 = llvm.mlir.addressof @toyrt.string_264 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %58) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb16:
    %59 = llvm.mul %47, %10 : i64
    %60 = llvm.add %59, %26 : i64
    %61 = llvm.getelementptr %arg3[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %62 = llvm.load %61 : !llvm.ptr -> f64
    %63 = llvm.add %29, %12 : i64
    %64 = llvm.icmp "ult" %63, %4 : i64
    llvm.cond_br %64, ^bb18, ^bb17
  ^bb17:
    %65 = llvm.sitofp %63 : i64 to f64
    llvm.store %65, %arg0 : f64, !llvm.ptr
    %66 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %5, %66 : f64, !llvm.ptr
    %67 = llvm.mlir.addressof @toyrt.string_265 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %67) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb18:
    %68 = llvm.icmp "ult" %26, %7 : i64
    llvm.cond_br %68, ^bb20, ^bb19
  ^bb19:
    %69 = llvm.sitofp %26 : i64 to f64
    llvm.store %69, %arg0 : f64, !llvm.ptr
    %70 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %8, %70 : f64, !llvm.ptr
    %71 = llvm.mlir.addressof @toyrt.string_266 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %71) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb20:
    %72 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %73 = llvm.icmp "eq" %72, %9 : i32
    llvm.cond_br %73, ^bb22, ^bb21
  ^bb21:
    %74 = llvm.mlir.addressof @toyrt.string_267 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %74) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb22:
    %75 = llvm.mul %63, %10 : i64
    %76 = llvm.add %75, %26 : i64
    %77 = llvm.getelementptr %arg3[%76] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %78 = llvm.load %77 : !llvm.ptr -> f64
    %79 = llvm.add %29, %13 : i64
    %80 = llvm.icmp "ult" %79, %4 : i64
    llvm.cond_br %80, ^bb24, ^bb23
  ^bb23:
    %81 = llvm.sitofp %79 : i64 to f64
    llvm.store %81, %arg0 : f64, !llvm.ptr
    %82 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %5, %82 : f64, !llvm.ptr
    %83 = llvm.mlir.addressof @toyrt.string_268 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %83) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb24:
    %84 = llvm.icmp "ult" %26, %7 : i64
    llvm.cond_br %84, ^bb26, ^bb25
  ^bb25:
    %85 = llvm.sitofp %26 : i64 to f64
    llvm.store %85, %arg0 : f64, !llvm.ptr
    %86 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %8, %86 : f64, !llvm.ptr
    %87 = llvm.mlir.addressof @toyrt.string_269 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %87) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb26:
    %88 = llvm.call @toyrt.is_freed(%arg3) : (!llvm.ptr) -> i32
    %89 = llvm.icmp "eq" %88, %9 : i32
    llvm.cond_br %89, ^bb28, ^bb27
  ^bb27:
    %90 = llvm.mlir.addressof @toyrt.string_270 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %90) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb28:
    %91 = llvm.mul %79, %10 : i64
    %92 = llvm.add %91, %26 : i64
    %93 = llvm.getelementptr %arg3[%92] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %94 = llvm.load %93 : !llvm.ptr -> f64
    %95 = llvm.mlir.poison : vector<4xf64>
    %96 = llvm.insertelement %46, %95[%14 : i64] : vector<4xf64>
    %97 = llvm.insertelement %62, %96[%15 : i64] : vector<4xf64>
    %98 = llvm.insertelement %78, %97[%16 : i64] : vector<4xf64>
    %99 = llvm.insertelement %94, %98[%17 : i64] : vector<4xf64>
    %100 = llvm.fmul %99, %18 : vector<4xf64>
    %101 = llvm.fadd %30, %100 : vector<4xf64>
    %102 = llvm.add %29, %19 : i64
    llvm.br ^bb3(%102, %101 : i64, vector<4xf64>)
  ^bb29:
    %103 = llvm.shufflevector %30, %30 [0, 1] : vector<4xf64>
    %104 = llvm.shufflevector %30, %30 [2, 3] : vector<4xf64>
    %105 = llvm.fadd %103, %104 : vector<2xf64>
    %106 = llvm.extractelement %105[%14 : i64] : vector<2xf64>
    %107 = llvm.extractelement %105[%15 : i64] : vector<2xf64>
    %108 = llvm.fadd %106, %107 : f64
    %109 = llvm.fadd %20, %108 : f64
    %110 = llvm.fcmp "ogt" %27, %109 : f64
    %111 = llvm.select %110, %27, %109 : i1, f64
    %112 = llvm.fcmp "uno" %27, %27 : f64
    %113 = llvm.select %112, %21, %111 : i1, f64
    %114 = llvm.add %26, %11 : i64
    llvm.br ^bb1(%114, %113 : i64, f64)
  ^bb30:
    %115 = llvm.icmp "ult" %arg2, %22 : i64
    llvm.cond_br %115, ^bb32, ^bb31
  ^bb31:
    %116 = llvm.sitofp %arg2 : i64 to f64
    llvm.store %116, %arg0 : f64, !llvm.ptr
    %117 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %23, %117 : f64, !llvm.ptr
    %118 = llvm.mlir.addressof @toyrt.string_271 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %118) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb32:
    %119 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %120 = llvm.icmp "eq" %119, %9 : i32
    llvm.cond_br %120, ^bb34, ^bb33
  ^bb33:
    %121 = llvm.mlir.addressof @toyrt.string_272 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %121) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb35
  ^bb34:
    %122 = llvm.getelementptr %arg4[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %27, %122 : f64, !llvm.ptr
    llvm.return %9 : i32
  ^bb35:
    llvm.return %6 : i32
  }
  llvm.func internal @toy.kernel.chunk(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(3 : i64) : i64
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %9 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %10 = llvm.mul %arg2, %arg3 : i64
    %11 = llvm.intr.smin(%10, %arg4) : (i64, i64) -> i64
    %12 = llvm.add %11, %arg3 : i64
    %13 = llvm.intr.smin(%12, %arg4) : (i64, i64) -> i64
    %14 = llvm.mul %11, %0 : i64
    %15 = llvm.add %13, %14 : i64
    %16 = llvm.ashr %15, %1 : i64
    %17 = llvm.mul %16, %2 : i64
    %18 = llvm.add %11, %17 : i64
    llvm.br ^bb1(%11 : i64)
  ^bb1(%19: i64):
    %20 = llvm.icmp "slt" %19, %18 : i64
    llvm.cond_br %20, ^bb2, ^bb9
  ^bb2:
    %21 = llvm.add %19, %3 : i64
    %22 = llvm.icmp "ult" %19, %arg6 : i64
    llvm.cond_br %22, ^bb4, ^bb3
  ^bb3:
    %23 = llvm.sitofp %19 : i64 to f64
    %24 = llvm.sitofp %arg6 : i64 to f64
    llvm.store %23, %arg0 : f64, !llvm.ptr
    %25 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %24, %25 : f64, !llvm.ptr
    %26 = llvm.mlir.addressof @toyrt.string_273 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %26) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb4:
    %27 = llvm.add %5, %6 : i64
    %28 = llvm.mul %27, %arg6 : i64
    %29 = llvm.icmp "ult" %21, %28 : i64
    %30 = llvm.icmp "ult" %21, %arg6 : i64
    %31 = llvm.or %30, %29 : i1
    llvm.cond_br %31, ^bb6, ^bb5
  ^bb5:
    %32 = llvm.sitofp %21 : i64 to f64
    %33 = llvm.sitofp %arg6 : i64 to f64
    llvm.store %32, %arg0 : f64, !llvm.ptr
    %34 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %33, %34 : f64, !llvm.ptr
    %35 = llvm.mlir.addressof @toyrt.string_274 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %35) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb6:
    %36 = llvm.call @toyrt.is_freed(%arg5) : (!llvm.ptr) -> i32
    %37 = llvm.icmp "eq" %36, %7 : i32
    llvm.cond_br %37, ^bb8, ^bb7
  ^bb7:
    %38 = llvm.mlir.addressof @toyrt.string_275 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %38) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb8:
    %39 = llvm.getelementptr %arg5[%19] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %8, %39 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %40 = llvm.add %19, %2 : i64
    llvm.br ^bb1(%40 : i64)
  ^bb9:
    %41 = llvm.intr.smax(%18, %11) : (i64, i64) -> i64
    llvm.br ^bb10(%41 : i64)
  ^bb10(%42: i64):
    %43 = llvm.icmp "slt" %42, %13 : i64
    llvm.cond_br %43, ^bb11, ^bb16
  ^bb11:
    %44 = llvm.icmp "ult" %42, %arg6 : i64
    llvm.cond_br %44, ^bb13, ^bb12
  ^bb12:
    %45 = llvm.sitofp %42 : i64 to f64
    %46 = llvm.sitofp %arg6 : i64 to f64
    llvm.store %45, %arg0 : f64, !llvm.ptr
    %47 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %46, %47 : f64, !llvm.ptr
    %48 = llvm.mlir.addressof @toyrt.string_276 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %48) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb13:
    %49 = llvm.call @toyrt.is_freed(%arg5) : (!llvm.ptr) -> i32
    %50 = llvm.icmp "eq" %49, %7 : i32
    llvm.cond_br %50, ^bb15, ^bb14
  ^bb14:
    %51 = llvm.mlir.addressof @toyrt.string_277 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %51) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb17
  ^bb15:
    %52 = llvm.getelementptr %arg5[%42] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %9, %52 : f64, !llvm.ptr
    %53 = llvm.add %42, %6 : i64
    llvm.br ^bb10(%53 : i64)
  ^bb16:
    llvm.return %7 : i32
  ^bb17:
    llvm.return %4 : i32
  }
  llvm.func internal @toy.kernel_0.chunk(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64, %arg7: !llvm.ptr, %arg8: !llvm.ptr, %arg9: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(5 : i64) : i64
    %4 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mul %arg2, %arg3 : i64
    %7 = llvm.intr.smin(%6, %arg4) : (i64, i64) -> i64
    %8 = llvm.add %7, %arg3 : i64
    %9 = llvm.intr.smin(%8, %arg4) : (i64, i64) -> i64
    llvm.br ^bb1(%7 : i64)
  ^bb1(%10: i64):
    %11 = llvm.icmp "slt" %10, %9 : i64
    llvm.cond_br %11, ^bb2, ^bb15
  ^bb2:
    %12 = llvm.icmp "ult" %10, %arg6 : i64
    llvm.cond_br %12, ^bb4, ^bb3
  ^bb3:
    %13 = llvm.sitofp %10 : i64 to f64
    %14 = llvm.sitofp %arg6 : i64 to f64
    llvm.store %13, %arg0 : f64, !llvm.ptr
    %15 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %14, %15 : f64, !llvm.ptr
    %16 = llvm.mlir.addressof @toyrt.string_278 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %16) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb4:
    %17 = llvm.call @toyrt.is_freed(%arg5) : (!llvm.ptr) -> i32
    %18 = llvm.icmp "eq" %17, %1 : i32
    llvm.cond_br %18, ^bb6, ^bb5
  ^bb5:
    %19 = llvm.mlir.addressof @toyrt.string_279 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %19) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb6:
    %20 = llvm.getelementptr %arg5[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %21 = llvm.load %20 : !llvm.ptr -> f64
    %22 = llvm.fptosi %21 : f64 to i64
    %23 = llvm.icmp "slt" %22, %2 : i64
    %24 = llvm.add %22, %3 : i64
    %25 = llvm.select %23, %24, %22 : i1, i64
    %26 = llvm.icmp "ult" %25, %3 : i64
    llvm.cond_br %26, ^bb8, ^bb7
  ^bb7:
    %27 = llvm.sitofp %25 : i64 to f64
    llvm.store %27, %arg0 : f64, !llvm.ptr
    %28 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %4, %28 : f64, !llvm.ptr
    %29 = llvm.mlir.addressof @toyrt.string_280 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %29) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb8:
    %30 = llvm.call @toyrt.is_freed(%arg7) : (!llvm.ptr) -> i32
    %31 = llvm.icmp "eq" %30, %1 : i32
    llvm.cond_br %31, ^bb10, ^bb9
  ^bb9:
    %32 = llvm.mlir.addressof @toyrt.string_281 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %32) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb10:
    %33 = llvm.getelementptr %arg7[%25] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %34 = llvm.load %33 : !llvm.ptr -> f64
    %35 = llvm.icmp "ult" %10, %arg9 : i64
    llvm.cond_br %35, ^bb12, ^bb11
  ^bb11:
    %36 = llvm.sitofp %10 : i64 to f64
    %37 = llvm.sitofp %arg9 : i64 to f64
    llvm.store %36, %arg0 : f64, !llvm.ptr
    %38 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %37, %38 : f64, !llvm.ptr
    %39 = llvm.mlir.addressof @toyrt.string_282 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %39) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb12:
    %40 = llvm.call @toyrt.is_freed(%arg8) : (!llvm.ptr) -> i32
    %41 = llvm.icmp "eq" %40, %1 : i32
    llvm.cond_br %41, ^bb14, ^bb13
  ^bb13:
    %42 = llvm.mlir.addressof @toyrt.string_283 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %42) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb16
  ^bb14:
    %43 = llvm.getelementptr %arg8[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %34, %43 : f64, !llvm.ptr
    %44 = llvm.add %10, %5 : i64
    llvm.br ^bb1(%44 : i64)
  ^bb15:
    llvm.return %1 : i32
  ^bb16:
    llvm.return %0 : i32
  }
  llvm.func internal @toy.kernel_1.loop(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64, %arg6: !llvm.ptr, %arg7: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(3 : i64) : i64
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.mul %arg2, %0 : i64
    %9 = llvm.add %arg3, %8 : i64
    %10 = llvm.ashr %9, %1 : i64
    %11 = llvm.mul %10, %2 : i64
    %12 = llvm.add %arg2, %11 : i64
    llvm.br ^bb1(%arg2 : i64)
  ^bb1(%13: i64):
    %14 = llvm.icmp "slt" %13, %12 : i64
    llvm.cond_br %14, ^bb2, ^bb15
  ^bb2:
    %15 = llvm.add %13, %3 : i64
    %16 = llvm.icmp "ult" %13, %arg5 : i64
    llvm.cond_br %16, ^bb4, ^bb3
  ^bb3:
    %17 = llvm.sitofp %13 : i64 to f64
    %18 = llvm.sitofp %arg5 : i64 to f64
    llvm.store %17, %arg0 : f64, !llvm.ptr
    %19 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %18, %19 : f64, !llvm.ptr
    %20 = llvm.mlir.addressof @toyrt.string_284 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %20) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb4:
    %21 = llvm.add %5, %6 : i64
    %22 = llvm.mul %21, %arg5 : i64
    %23 = llvm.icmp "ult" %15, %22 : i64
    %24 = llvm.icmp "ult" %15, %arg5 : i64
    %25 = llvm.or %24, %23 : i1
    llvm.cond_br %25, ^bb6, ^bb5
  ^bb5:
    %26 = llvm.sitofp %15 : i64 to f64
    %27 = llvm.sitofp %arg5 : i64 to f64
    llvm.store %26, %arg0 : f64, !llvm.ptr
    %28 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %27, %28 : f64, !llvm.ptr
    %29 = llvm.mlir.addressof @toyrt.string_285 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %29) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb6:
    %30 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %31 = llvm.icmp "eq" %30, %7 : i32
    llvm.cond_br %31, ^bb8, ^bb7
  ^bb7:
    %32 = llvm.mlir.addressof @toyrt.string_286 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %32) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb8:
    %33 = llvm.getelementptr %arg4[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %35 = llvm.add %13, %3 : i64
    %36 = llvm.icmp "ult" %13, %arg7 : i64
    llvm.cond_br %36, ^bb10, ^bb9
  ^bb9:
    %37 = llvm.sitofp %13 : i64 to f64
    %38 = llvm.sitofp %arg7 : i64 to f64
    llvm.store %37, %arg0 : f64, !llvm.ptr
    %39 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %38, %39 : f64, !llvm.ptr
    %40 = llvm.mlir.addressof @toyrt.string_287 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %40) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb10:
    %41 = llvm.add %5, %6 : i64
    %42 = llvm.mul %41, %arg7 : i64
    %43 = llvm.icmp "ult" %35, %42 : i64
    %44 = llvm.icmp "ult" %35, %arg7 : i64
    %45 = llvm.or %44, %43 : i1
    llvm.cond_br %45, ^bb12, ^bb11
  ^bb11:
    %46 = llvm.sitofp %35 : i64 to f64
    %47 = llvm.sitofp %arg7 : i64 to f64
    llvm.store %46, %arg0 : f64, !llvm.ptr
    %48 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %47, %48 : f64, !llvm.ptr
    %49 = llvm.mlir.addressof @toyrt.string_288 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %49) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb12:
    %50 = llvm.call @toyrt.is_freed(%arg6) : (!llvm.ptr) -> i32
    %51 = llvm.icmp "eq" %50, %7 : i32
    llvm.cond_br %51, ^bb14, ^bb13
  ^bb13:
    %52 = llvm.mlir.addressof @toyrt.string_289 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %52) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb14:
    %53 = llvm.getelementptr %arg6[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %34, %53 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %54 = llvm.add %13, %2 : i64
    llvm.br ^bb1(%54 : i64)
  ^bb15:
    %55 = llvm.intr.smax(%12, %arg2) : (i64, i64) -> i64
    llvm.br ^bb16(%55 : i64)
  ^bb16(%56: i64):
    %57 = llvm.icmp "slt" %56, %arg3 : i64
    llvm.cond_br %57, ^bb17, ^bb26
  ^bb17:
    %58 = llvm.icmp "ult" %56, %arg5 : i64
    llvm.cond_br %58, ^bb19, ^bb18
  ^bb18:
    %59 = llvm.sitofp %56 : i64 to f64
    %60 = llvm.sitofp %arg5 : i64 to f64
    llvm.store %59, %arg0 : f64, !llvm.ptr
    %61 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %60, %61 : f64, !llvm.ptr
    %62 = llvm.mlir.addressof @toyrt.string_290 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %62) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb19:
    %63 = llvm.call @toyrt.is_freed(%arg4) : (!llvm.ptr) -> i32
    %64 = llvm.icmp "eq" %63, %7 : i32
    llvm.cond_br %64, ^bb21, ^bb20
  ^bb20:
    %65 = llvm.mlir.addressof @toyrt.string_291 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %65) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb21:
    %66 = llvm.getelementptr %arg4[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %67 = llvm.load %66 : !llvm.ptr -> f64
    %68 = llvm.icmp "ult" %56, %arg7 : i64
    llvm.cond_br %68, ^bb23, ^bb22
  ^bb22:
    %69 = llvm.sitofp %56 : i64 to f64
    %70 = llvm.sitofp %arg7 : i64 to f64
    llvm.store %69, %arg0 : f64, !llvm.ptr
    %71 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %70, %71 : f64, !llvm.ptr
    %72 = llvm.mlir.addressof @toyrt.string_292 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %72) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb23:
    %73 = llvm.call @toyrt.is_freed(%arg6) : (!llvm.ptr) -> i32
    %74 = llvm.icmp "eq" %73, %7 : i32
    llvm.cond_br %74, ^bb25, ^bb24
  ^bb24:
    %75 = llvm.mlir.addressof @toyrt.string_293 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %75) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb27
  ^bb25:
    %76 = llvm.getelementptr %arg6[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %67, %76 : f64, !llvm.ptr
    %77 = llvm.add %56, %6 : i64
    llvm.br ^bb16(%77 : i64)
  ^bb26:
    llvm.return %7 : i32
  ^bb27:
    llvm.return %4 : i32
  }
  llvm.func internal @toy.kernel_1.chunk(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64, %arg7: !llvm.ptr, %arg8: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mul %arg2, %arg3 : i64
    %3 = llvm.intr.smin(%2, %arg4) : (i64, i64) -> i64
    %4 = llvm.add %3, %arg3 : i64
    %5 = llvm.intr.smin(%4, %arg4) : (i64, i64) -> i64
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.call @toy.kernel_1.loop(%arg0, %6, %3, %5, %arg5, %arg6, %arg7, %arg8) : (!llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %8 = llvm.icmp "ne" %7, %0 : i32
    llvm.cond_br %8, ^bb2, ^bb1
  ^bb1:
    llvm.return %0 : i32
  ^bb2:
    llvm.return %1 : i32
  }
}
